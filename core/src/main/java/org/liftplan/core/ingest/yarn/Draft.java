package org.liftplan.core.ingest.yarn;

import static org.liftplan.core.workload.yarn.Application.UNKNOWN;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.workload.yarn.Application;
import org.liftplan.core.workload.yarn.Application.Booked;
import org.liftplan.core.workload.yarn.Application.Source;
import org.liftplan.core.workload.yarn.Application.Stage;
import org.liftplan.core.workload.yarn.Containers;

/** One application as one of the ResourceManager's records states it: a summary line, a reply or a report. */
final class Draft {
    /** 2001 and 2286. A time outside these is not in epoch milliseconds. */
    private static final long EARLIEST = 1_000_000_000_000L;

    private static final long LATEST = 10 * EARLIEST;

    String id = "";
    String name = "";
    String user = "";
    String queue = "";
    String type = "";
    String state = "";
    String finalStatus = "";
    String submitted = "";
    String launched = "";
    String finished = "";
    String memorySeconds = "";
    String vcoreSeconds = "";
    String preemptedMasters = "";
    String preemptedOthers = "";

    /** Adds it to the findings, or rejects it and returns false. */
    boolean report(Source source, String file, long line, Findings findings) {
        String fault = fault();
        if (fault != null) {
            findings.reject(file, line, fault);
            return false;
        }
        Stage stage = Objects.requireNonNull(stage());
        long memory = Scan.whole(memorySeconds);
        long vcores = Scan.whole(vcoreSeconds);
        long masters = Scan.whole(preemptedMasters);
        long others = Scan.whole(preemptedOthers);
        findings.add(new Application(
                id,
                source,
                findings.name(name),
                findings.shared(user),
                findings.shared(queue),
                findings.shared(type),
                stage,
                stage == Stage.ENDED ? outcome() : "",
                time(submitted),
                time(launched),
                stage == Stage.ENDED ? time(finished) : UNKNOWN,
                memory == UNKNOWN || vcores == UNKNOWN ? null : new Booked(source, memory, vcores),
                masters == UNKNOWN || others == UNKNOWN ? UNKNOWN : (int) Math.min(Integer.MAX_VALUE, masters + others),
                Containers.NONE,
                List.of(),
                List.of()));
        return true;
    }

    /** No value is quoted but the id, since a broken line may hold anything. */
    private @Nullable String fault() {
        if (!id.startsWith("application_") || YarnIds.endOfKey(id, "application_".length()) != id.length()) {
            return "The application has no id such as application_1700000000000_0001.";
        }
        if (stage() == null) {
            return id
                    + (state.isEmpty()
                            ? " has no state. It may be cut short."
                            : " has a state that YARN does not use.");
        }
        if (!isTime(submitted) || !isTime(launched) || !isTime(finished)) {
            return id + " has a time that is not in epoch milliseconds.";
        }
        if (!isAmount(memorySeconds)
                || !isAmount(vcoreSeconds)
                || !isAmount(preemptedMasters)
                || !isAmount(preemptedOthers)) {
            return id + " has a total that is not a whole number of zero or more.";
        }
        return null;
    }

    private @Nullable Stage stage() {
        return switch (state) {
            case "NEW", "NEW_SAVING", "SUBMITTED", "ACCEPTED" -> Stage.WAITING;
            case "RUNNING", "FINAL_SAVING", "FINISHING", "KILLING" -> Stage.RUNNING;
            case "FINISHED", "FAILED", "KILLED" -> Stage.ENDED;
            default -> null;
        };
    }

    private String outcome() {
        return switch (state.equals("FINISHED") ? finalStatus : state) {
            case "SUCCEEDED" -> "SUCCEEDED";
            case "FAILED" -> "FAILED";
            case "KILLED" -> "KILLED";
            default -> "";
        };
    }

    private static boolean isAmount(String text) {
        return text.isEmpty() || Scan.whole(text) != UNKNOWN || text.equals("-1") || text.equals("N/A");
    }

    private static boolean isTime(String text) {
        return time(text) != UNKNOWN || (isAmount(text) && Scan.whole(text) <= 0);
    }

    static long time(String text) {
        long millis = Scan.whole(text);
        return millis >= EARLIEST && millis < LATEST ? millis : UNKNOWN;
    }
}
