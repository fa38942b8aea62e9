package org.liftplan.core.ingest;

import java.util.List;
import java.util.Optional;
import org.liftplan.core.support.Notice;
import org.liftplan.core.support.Words;

/**
 * Where every row of an import went. The six kinds add up to {@link #read()}.
 *
 * @param problems the rejected rows, up to {@link #MOST_PROBLEMS} of them
 */
public record Ledger(
        long runs,
        long steps,
        long neverStarted,
        long running,
        long duplicates,
        long rejected,
        List<Problem> problems) {
    public static final int MOST_PROBLEMS = 100_000;

    /** A count that the version of Liftplan which stored the import did not keep. */
    public static final long UNKNOWN = -1;

    /** A row that could not be used. Lines count from 1. */
    public record Problem(String file, long line, String reason) {}

    public Ledger {
        problems = List.copyOf(problems);
    }

    public long read() {
        return runs + steps + neverStarted + running + duplicates + rejected;
    }

    /** What every figure from these rows must admit when some were rejected; otherwise empty. Each is assumed to hold as much work as any other row. */
    public Optional<Notice> shortfall() {
        String rows = Words.count(rejected, "rejected row");
        return problems.stream().findFirst().map(first -> {
            String text = "The totals leave out " + rows + " of " + Words.number((double) read()) + ". The first is "
                    + first.file() + ", line " + first.line() + ": " + first.reason();
            return Notice.of("rejected-rows", (double) rejected / read(), text).withCaveat("without " + rows);
        });
    }
}
