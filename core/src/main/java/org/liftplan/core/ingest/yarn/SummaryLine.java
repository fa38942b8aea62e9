package org.liftplan.core.ingest.yarn;

import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An ApplicationSummary: key=value pairs between commas, in which a backslash escapes a comma, an = and itself. */
final class SummaryLine {
    private static final String[] KEYS = {
        "appId=",
        "name=",
        "user=",
        "queue=",
        "applicationType=",
        "state=",
        "finalStatus=",
        "startTime=",
        "launchTime=",
        "finishTime=",
        "memorySeconds=",
        "vcoreSeconds=",
        "preemptedAMContainers=",
        "preemptedNonAMContainers="
    };
    private static final String INITIALS =
            Stream.of(KEYS).map(key -> key.substring(0, 1)).collect(Collectors.joining());

    private SummaryLine() {}

    /**
     * Reads from "appId=" on.
     *
     * @param whole false if the text may have been cut short, so that its last value cannot be trusted
     * @return null if it ends before all that its version writes
     */
    static @Nullable Draft read(String line, int from, boolean whole) {
        Draft draft = new Draft();
        int missing = (1 << KEYS.length) - 1;
        // What follows the last of the keys, diagnostics above all, is not looked at.
        for (int at = from; at < line.length() && missing != 0; ) {
            int end = endOfPair(line, at);
            int start = Scan.isAt(line, at, ' ') ? at + 1 : at;
            int key = keyAt(line, start);
            if (key >= 0 && (missing & 1 << key) != 0) {
                String name = KEYS[key];
                if (end == line.length()
                        && !whole
                        && !name.equals("applicationType=")
                        && !name.equals("finalStatus=")) {
                    return null;
                }
                missing &= ~(1 << key);
                int value = start + name.length();
                set(draft, name, line.substring(value, end == line.length() ? endOfWord(line, value) : end));
            } else if (end == line.length() && !whole && draft.preemptedOthers.isEmpty()) {
                return null;
            }
            at = end + 1;
        }
        boolean finished = draft.finished.length() > 1;
        // The line can be written a moment before the state follows.
        draft.state = finished && (draft.state.equals("FINISHING") || draft.state.equals("FINAL_SAVING"))
                ? "FINISHED"
                : draft.state;
        boolean ended = !draft.finalStatus.isEmpty() || (whole && finished);
        return ended && draft.memorySeconds.isEmpty() == draft.vcoreSeconds.isEmpty() ? draft : null;
    }

    private static int keyAt(String line, int at) {
        char initial = at < line.length() ? line.charAt(at) : ' ';
        for (int key = INITIALS.indexOf(initial); key >= 0; key = INITIALS.indexOf(initial, key + 1)) {
            if (Scan.isAt(line, at + KEYS[key].length() - 1, '=') && line.startsWith(KEYS[key], at)) {
                return key;
            }
        }
        return -1;
    }

    private static void set(Draft draft, String key, String value) {
        switch (key) {
            case "appId=" -> draft.id = value;
            case "name=" -> draft.name = text(value);
            case "user=" -> draft.user = text(value);
            case "queue=" -> draft.queue = text(value);
            case "applicationType=" -> draft.type = text(value);
            case "state=" -> draft.state = value;
            case "finalStatus=" -> draft.finalStatus = value;
            case "startTime=" -> draft.submitted = value;
            case "launchTime=" -> draft.launched = value;
            case "finishTime=" -> draft.finished = value;
            case "memorySeconds=" -> draft.memorySeconds = value;
            case "vcoreSeconds=" -> draft.vcoreSeconds = value;
            case "preemptedAMContainers=" -> draft.preemptedMasters = value;
            case "preemptedNonAMContainers=" -> draft.preemptedOthers = value;
            default -> {}
        }
    }

    private static int endOfPair(String line, int from) {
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

    private static String text(String raw) {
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
