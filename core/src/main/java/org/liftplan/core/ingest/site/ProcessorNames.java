package org.liftplan.core.ingest.site;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.liftplan.core.scenario.Processor;

/** Tells a processor's generation from its model's name, or from the tags that a site gives its nodes as features. */
final class ProcessorNames {

    private static final Pattern NOISE = Pattern.compile("\\((?:r|tm)\\)|[^a-z0-9,@]");

    /** A Xeon of before 2017 with its version, such as E5-2680 v4. */
    private static final String VERSIONED = "(?:e[357]|xeon) *\\d{4}[a-z]? *v";

    private static final String METAL = "(?:bronze|silver|gold|platinum|max) *[3-9]";

    /** Without a metal, a number that starts with 3, 5 or 7 may be that of a Xeon of before 2012. */
    private static final String SCALABLE = "(?:" + METAL + "|xeon *[4689])";

    private static final String EPYC = "(?:epyc|amd) *";

    private record Name(Processor generation, Pattern model, Pattern tag) {}

    private static final List<Name> NAMES = List.of(
            // Many sites leave the version out of a tag, so only lscpu's whole name is taken to have none.
            name(Processor.SANDY_BRIDGE, "e5 \\d{4}[a-z]? +(?:0 +)?@", "sandy(?: *bridge)?|snb"),
            name(Processor.IVY_BRIDGE, VERSIONED + "2", "ivy(?: *bridge)?|ivb"),
            name(Processor.HASWELL, VERSIONED + "3", "haswell|hsw"),
            name(Processor.BROADWELL, VERSIONED + "4", "broadwell|bdw"),
            name(Processor.SKYLAKE, SCALABLE + "1\\d\\d", "sky *lake|skx|skl"),
            // Cooper Lake, the x3xxH, has Cascade Lake's cores.
            name(Processor.CASCADE_LAKE, SCALABLE + "(?:2\\d\\d|3\\d\\dh)", "cascade(?: *lake)?|cooper *lake|clx|csl"),
            name(Processor.ICE_LAKE, SCALABLE + "3\\d\\d(?!h)", "ice *lake|icx|icl"),
            name(Processor.SAPPHIRE_RAPIDS, SCALABLE + "4\\d\\d", "sapphire(?: *rapids)?|spr"),
            name(Processor.EMERALD_RAPIDS, "(?:" + METAL + "5\\d\\d|xeon *85\\d\\d)", "emerald(?: *rapids)?|emr"),
            name(Processor.GRANITE_RAPIDS, "xeon(?: 6)? *6[579]\\d\\dp", "granite(?: *rapids)?|gnr"),
            name(Processor.NAPLES, EPYC + "7\\w\\w1", "naples|zen *1|znver1"),
            name(Processor.ROME, EPYC + "7\\w\\w2", "rome|zen *2|znver2"),
            name(Processor.MILAN, EPYC + "7\\w\\w3", "milanx?|zen *3|znver3"),
            name(Processor.GENOA, EPYC + "9[^7]\\w4", "genoax?|zen *4|znver4"),
            name(Processor.BERGAMO, EPYC + "97\\w4", "bergamo|zen *4c"),
            name(Processor.TURIN, EPYC + "9\\w\\w5", "turin|zen *5c?|znver5"));

    private ProcessorNames() {}

    /**
     * A model's number goes before a tag. Among several tags the newest holds, since some sites tag a node with every
     * generation whose programs it can run.
     */
    static Optional<Processor> generation(String text) {

        String plain = NOISE.matcher(text.toLowerCase(Locale.ROOT)).replaceAll(" ");
        return NAMES.stream()
                .filter(name -> name.model().matcher(plain).find())
                .findFirst()
                .map(Name::generation)
                .or(() -> NAMES.stream()
                        .filter(name -> name.tag().matcher(plain).find())
                        .map(Name::generation)
                        .max(Comparator.naturalOrder()));
    }

    private static Name name(Processor generation, String model, String tag) {
        return new Name(
                generation, Pattern.compile(model + "(?!\\d)"), Pattern.compile("(?<![a-z])(?:" + tag + ")(?![a-z])"));
    }
}
