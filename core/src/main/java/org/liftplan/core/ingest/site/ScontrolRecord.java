package org.liftplan.core.ingest.site;

import static org.liftplan.core.ingest.site.Node.number;

import com.google.common.base.Splitter;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One node of {@code scontrol show nodes}: fields such as {@code CPUTot=40}, on several lines or, with -o, on one. */
final class ScontrolRecord {
    private static final Pattern FIELD = Pattern.compile("(?<!\\S)(\\w++)=(\\S*+)");

    /** The first field of the records of scontrol's other subjects. */
    private static final Pattern OTHER_RECORD = Pattern.compile("(?:PartitionName|JobId|ReservationName)=");

    private final Map<String, String> fields = new HashMap<>();

    static boolean startsAt(String line) {
        return line.startsWith("NodeName=");
    }

    static boolean endsBefore(String line) {
        return startsAt(line) || OTHER_RECORD.matcher(line).lookingAt();
    }

    /** A field's first value holds, since free text such as a comment comes last and may look like fields. */
    void read(String line) {
        for (Matcher field = FIELD.matcher(line); field.find(); ) {
            fields.putIfAbsent(field.group(1), field.group(2));
        }
    }

    /** None for the lines of slurm.conf, which start alike but have other fields. */
    List<String> names(HostList hosts) {
        return fields.containsKey("CPUTot") ? hosts.expand(fields.getOrDefault("NodeName", "")) : List.of();
    }

    /** False for a node that is rented in a cloud or only planned. */
    boolean isOwned() {
        String state = fields.getOrDefault("State", "");
        return !state.contains("CLOUD") && !state.contains("FUTURE");
    }

    Node node() {
        String gres = fields.get("Gres");
        return new Node(
                number(fields.get("CPUTot")),
                number(fields.get("Sockets")),
                number(fields.get("CoresPerSocket")),
                number(fields.get("ThreadsPerCore")),
                number(fields.get("RealMemory")),
                gres == null ? null : Gpus.of(gres),
                fields.getOrDefault("AvailableFeatures", fields.getOrDefault("Features", "")),
                Splitter.on(',')
                        .trimResults()
                        .omitEmptyStrings()
                        .splitToStream(fields.getOrDefault("Partitions", ""))
                        .sorted()
                        .toList());
    }
}
