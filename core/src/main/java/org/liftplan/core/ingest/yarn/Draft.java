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
    private static final long LATEST = 10 * Scan.EARLIEST_MILLIS;
    private static final long UNREADABLE = UNKNOWN - 1;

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
        Stage stage = stage();
        long submit = time(submitted);
        long launch = time(launched);
        long finish = time(finished);
        long memory = amount(memorySeconds);
        long vcores = amount(vcoreSeconds);
        long masters = amount(preemptedMasters);
        long others = amount(preemptedOthers);
        String fault = fault(
                stage,
                Math.min(submit, Math.min(launch, finish)),
                Math.min(Math.min(memory, vcores), Math.min(masters, others)));
        if (fault != null) {
            findings.reject(file, line, fault);
            return false;
        }
        findings.add(new Application(
                id,
                source,
                findings.name(name),
                findings.shared(user),
                findings.shared(queue),
                findings.shared(type),
                Objects.requireNonNull(stage),
                stage == Stage.ENDED ? outcome() : "",
                submit,
                launch,
                stage == Stage.ENDED ? finish : UNKNOWN,
                memory == UNKNOWN || vcores == UNKNOWN ? null : new Booked(source, memory, vcores),
                masters == UNKNOWN || others == UNKNOWN ? UNKNOWN : (int) Math.min(Integer.MAX_VALUE, masters + others),
                Containers.NONE,
                List.of(),
                List.of()));
        return true;
    }

    /** No value is quoted but the id, since a broken line may hold anything. */
    private @Nullable String fault(@Nullable Stage stage, long leastTime, long leastAmount) {
        if (!id.startsWith("application_") || YarnIds.endOfKey(id, "application_".length()) != id.length()) {
            return "The application has no id such as application_1700000000000_0001.";
        }
        if (stage == null) {
            return id
                    + (state.isEmpty()
                            ? " has no state. It may be cut short."
                            : " has a state that YARN does not use.");
        }
        if (leastTime == UNREADABLE) {
            return id + " has a time that is not in epoch milliseconds.";
        }
        if (leastAmount == UNREADABLE) {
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

    private static long amount(String text) {
        long amount = Scan.whole(text);
        return amount != UNKNOWN || text.isEmpty() || text.equals("-1") || text.equals("N/A") ? amount : UNREADABLE;
    }

    /** Negative if it is not a time. YARN writes 0 for what has not happened. */
    static long time(String text) {
        long millis = amount(text);
        if (millis <= 0) {
            return millis == 0 ? UNKNOWN : millis;
        }
        return millis >= Scan.EARLIEST_MILLIS && millis < LATEST ? millis : UNREADABLE;
    }
}
