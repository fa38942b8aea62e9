package org.liftplan.core.ingest.spark;

import java.io.IOException;
import java.io.InputStream;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.liftplan.core.ingest.yarn.Findings;
import org.liftplan.core.ingest.yarn.NoYarnHistory;

/** Reads the Spark event logs of one import. */
public final class EventLogs {
    private static final Pattern FIRST_EVENT =
            Pattern.compile("\\s*\\{\\s*\"Event\"\\s*:\\s*\"(SparkListener|org\\.apache\\.|com\\.|DBC)");
    private static final Pattern ANY_EVENT = Pattern.compile("\"Event\": ?\"SparkListener");
    private static final Pattern ROLLED = Pattern.compile("(.*[/\\\\]|)events_(\\d{1,9})_([^/\\\\.]+)([^/\\\\]*)");
    private static final Pattern MARKER = Pattern.compile("(.*[/\\\\])?appstatus_[^/\\\\]+");
    private static final Pattern NAMED =
            Pattern.compile("(events_\\d+_)?(application_\\d+_\\d+|app-\\d+-\\d+|local-\\d+)(_\\d+)?"
                    + "(\\.(lz4|snappy|zstd|gz|inprogress|compact))*");

    private record Part(String file, Events events, boolean compacted) {}

    private final Findings findings;
    private final SharedSettings settings = new SharedSettings();
    private final Map<String, NavigableMap<Integer, Part>> rolling = new LinkedHashMap<>();

    public EventLogs(Findings findings) {
        this.findings = findings;
    }

    public static boolean begins(String head) {
        return FIRST_EVENT.matcher(head).lookingAt()
                || head.lines()
                        .limit(3)
                        .anyMatch(line ->
                                line.startsWith("{") && ANY_EVENT.matcher(line).find());
    }

    /** Whether it is the empty file that a rolling log keeps beside its events. */
    public static boolean isMarker(String file) {
        return MARKER.matcher(file).matches();
    }

    /** Whether a file has the name that Spark gives an event log. */
    public static boolean isNamedSo(String shortName) {
        return NAMED.matcher(shortName).matches();
    }

    public void read(String file, InputStream in) throws IOException {
        Events events = Events.read(file, in, settings, findings);
        Matcher rolled = ROLLED.matcher(file);
        if (rolled.matches()) {
            rolling.computeIfAbsent(rolled.group(1) + rolled.group(3), unused -> new TreeMap<>())
                    .merge(
                            Integer.valueOf(rolled.group(2)),
                            new Part(file, events, rolled.group(4).contains(".compact")),
                            (one, other) -> one.compacted() ? other : one);
        } else if (events.hasStart()) {
            findings.add(events.toApplication(true));
        } else {
            throw NoYarnHistory.of(file, "is a Spark event log without the event that starts the application.");
        }
    }

    /** Puts the rolling logs together. */
    public void finish() {
        rolling.values().forEach(this::join);
        rolling.clear();
    }

    private void join(NavigableMap<Integer, Part> parts) {
        Part first = parts.firstEntry().getValue();
        if (!first.events().hasStart()) {
            findings.reject(
                    first.file(),
                    1,
                    "The first file of this rolling event log is missing. Import its whole eventlog_v2 folder.");
            return;
        }
        parts.tailMap(parts.firstKey(), false)
                .values()
                .forEach(part -> first.events().append(part.events()));
        boolean whole = parts.lastKey() - parts.firstKey() + 1 == parts.size()
                && parts.values().stream().noneMatch(Part::compacted);
        if (!whole) {
            findings.note(
                    "The rolling event log that begins with " + first.file() + " was compacted or lacks a file, so"
                            + " its task time is unknown and some executors may be missing.");
        }
        findings.add(first.events().toApplication(whole));
    }
}
