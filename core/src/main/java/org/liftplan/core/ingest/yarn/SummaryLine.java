package org.liftplan.core.ingest.yarn;

import org.jspecify.annotations.Nullable;
import org.liftplan.core.workload.yarn.Application;

/** An ApplicationSummary: key=value pairs between commas, in which a backslash escapes a comma, an = and itself. */
final class SummaryLine {
    private SummaryLine() {}

    /**
     * Reads from "appId=" on.
     *
     * @param whole false if the text may have been cut short, so that its last value cannot be trusted
     * @return null if it ends before all that its version writes
     */
    static @Nullable Draft read(String line, int from, boolean whole) {
        Draft draft = new Draft();
        boolean hasFinalStatus = false;
        String key = "";
        for (int at = from; at < line.length() && !key.equals("applicationType"); ) {
            int equals = line.indexOf('=', at);
            if (equals < 0) {
                break;
            }
            int end = endOfValue(line, equals + 1);
            // Before Hadoop escaped them, a name could hold commas.
            int comma = line.indexOf(',', at);
            key = line.substring(comma >= 0 && comma < equals ? line.lastIndexOf(',', equals) + 1 : at, equals)
                    .strip();
            if (end == line.length() && !whole && !key.equals("applicationType") && !key.equals("finalStatus")) {
                return draft.preemptedOthers.isEmpty() ? null : draft;
            }
            hasFinalStatus |= key.equals("finalStatus");
            set(draft, key, line, equals + 1, end == line.length() ? endOfWord(line, equals + 1) : end);
            at = end + 1;
        }
        boolean ended = hasFinalStatus || (whole && Draft.time(draft.finished) != Application.UNKNOWN);
        return ended && draft.memorySeconds.isEmpty() == draft.vcoreSeconds.isEmpty() ? draft : null;
    }

    private static void set(Draft draft, String key, String line, int from, int to) {
        switch (key) {
            case "appId" -> draft.id = line.substring(from, to);
            case "name" -> draft.name = text(line, from, to);
            case "user" -> draft.user = text(line, from, to);
            case "queue" -> draft.queue = text(line, from, to);
            case "applicationType" -> draft.type = text(line, from, to);
            case "state" -> draft.state = line.substring(from, to);
            case "finalStatus" -> draft.finalStatus = line.substring(from, to);
            case "startTime" -> draft.submitted = line.substring(from, to);
            case "launchTime" -> draft.launched = line.substring(from, to);
            case "finishTime" -> draft.finished = line.substring(from, to);
            case "memorySeconds" -> draft.memorySeconds = line.substring(from, to);
            case "vcoreSeconds" -> draft.vcoreSeconds = line.substring(from, to);
            case "preemptedAMContainers" -> draft.preemptedMasters = line.substring(from, to);
            case "preemptedNonAMContainers" -> draft.preemptedOthers = line.substring(from, to);
            default -> {}
        }
    }

    private static int endOfValue(String line, int from) {
        for (int comma = line.indexOf(',', from); comma >= 0; comma = line.indexOf(',', comma + 1)) {
            int slashes = 0;
            while (line.charAt(comma - 1 - slashes) == '\\') {
                slashes++;
            }
            if (slashes % 2 == 0) {
                return comma;
            }
        }
        return line.length();
    }

    /** The last value ends before whatever a log shipper put after it. */
    private static int endOfWord(String line, int from) {
        int end = from;
        while (end < line.length() && "\"\t".indexOf(line.charAt(end)) < 0) {
            end++;
        }
        while (end > from && line.charAt(end - 1) <= ' ') {
            end--;
        }
        return end;
    }

    private static String text(String line, int from, int to) {
        String raw = line.substring(from, to);
        if (raw.indexOf('\\') < 0) {
            return ByteLines.decoded(raw);
        }
        StringBuilder plain = new StringBuilder();
        boolean escaped = false;
        for (int i = 0; i < raw.length(); i++) {
            char next = raw.charAt(i);
            if (escaped) {
                plain.append(next == 'n' ? '\n' : next == 'r' ? '\r' : next);
            } else if (next != '\\') {
                plain.append(next);
            }
            escaped = !escaped && next == '\\';
        }
        return ByteLines.decoded(plain.toString());
    }
}
