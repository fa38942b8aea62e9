package org.liftplan.core.ingest.site;

import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.scenario.NodeGroup;

/**
 * The GPUs of one node.
 *
 * @param types in lower case, where empty text stands for GPUs without a type
 */
record Gpus(int count, Set<String> types) {
    private static final Pattern SOCKETS = Pattern.compile("\\([^()]*+\\)");
    private static final Pattern ENTRY = Pattern.compile("gpu(?:(?::([\\w.+-]{1,64}))?:(\\d{1,3}))?");

    /** Reads a list of generic resources, such as {@code gpu:a100:4(S:0,1),shard:16}. Null if it is cut short. */
    static @Nullable Gpus of(String gres) {
        int count = 0;
        Set<String> types = new TreeSet<>();
        String entries = SOCKETS.matcher(gres.toLowerCase(Locale.ROOT)).replaceAll("");
        for (String entry : entries.replace(":no_consume", "").split(",", -1)) {
            Matcher gpus = ENTRY.matcher(entry);
            if (gpus.matches()) {
                int more = gpus.group(2) == null ? 1 : Integer.parseInt(gpus.group(2));
                count += more;
                if (more > 0) {
                    types.add(gpus.group(1) == null ? "" : gpus.group(1));
                }
            } else if (entry.startsWith("gpu:")) {
                return null;
            }
        }
        return count > NodeGroup.MOST_GPUS ? null : new Gpus(count, types);
    }
}
