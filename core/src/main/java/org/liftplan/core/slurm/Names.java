package org.liftplan.core.slurm;

import java.util.Locale;
import java.util.Set;
import org.liftplan.core.estimate.mapping.Vm;
import org.liftplan.core.task.Refusal;

/** Names that the toolkit accepts. They hold only letters, digits and hyphens, so no format can take them for anything but text. */
final class Names {
    /** The toolkit cuts a node set's name to this length. */
    private static final int LONGEST_NODE_SET = 14;

    private static final int LONGEST_PARTITION = 40;
    private static final int LONGEST_DEPLOYMENT = 20;

    private Names() {}

    static String deployment(String scenario) {
        return slug(scenario, LONGEST_DEPLOYMENT, "cluster");
    }

    /** To Slurm, a partition named "default" is the defaults of the others. */
    static boolean isPartition(String name) {
        return name.matches("[a-z][a-z0-9-]*") && !name.equals("default");
    }

    /** Adds the name to those that are taken. */
    static String partition(String site, Set<String> taken) {
        String base = slug(site, LONGEST_PARTITION, "batch");
        String name = base;
        for (int number = 2; !isPartition(name) || !taken.add(name); number++) {
            name = base + "-" + number;
        }
        return name;
    }

    /** Such as n2std16spot. It is added to the names that are taken. */
    static String nodeSet(Vm vm, Set<String> taken) {
        String machine = fromCatalog(vm.machine().name())
                .replace("standard", "std")
                .replace("high", "")
                .replace("ultra", "u")
                .replace("mega", "m")
                .replaceAll("[^a-z0-9]", "");
        String ending = (vm.attached() == null ? "" : "g" + vm.attached().count())
                + switch (vm.purchase()) {
                    case SPOT -> "spot";
                    case FLEX_START -> "flex";
                    default -> "";
                };
        for (int number = 1; ; number++) {
            String suffix = ending + (number == 1 ? "" : "n" + number);
            String name = machine.substring(0, Math.min(machine.length(), LONGEST_NODE_SET - suffix.length())) + suffix;
            if (taken.add(name)) {
                return name;
            }
        }
    }

    /** Google's name for a region, machine, GPU or disk. A catalog can be imported, so even this is checked. */
    static String fromCatalog(String name) {
        if (!name.matches("[a-z][a-z0-9-]*")) {
            throw new Refusal("The prices have the name \"" + name
                    + "\", which cannot be one of Google's. Use the bundled prices.");
        }
        return name;
    }

    private static String slug(String text, int longest, String otherwise) {
        String slug = text.toLowerCase(Locale.ROOT)
                .replaceAll("[^a-z0-9]+", "-")
                .replaceFirst("^-", "")
                .replaceFirst("^(?=\\d)", "p");
        slug = slug.substring(0, Math.min(slug.length(), longest)).replaceFirst("-$", "");
        return slug.isEmpty() ? otherwise : slug;
    }
}
