package org.liftplan.core.estimate.storage;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.estimate.mapping.RuleBook;
import org.liftplan.core.estimate.period.BillingPeriod;
import org.liftplan.core.estimate.period.Periods;
import org.liftplan.core.estimate.period.Scope;
import org.liftplan.core.scenario.PeriodRule;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.workload.RunFilter;
import org.liftplan.core.workload.Span;
import org.liftplan.core.workload.Workload;
import org.liftplan.core.workload.columns.Column;
import org.liftplan.pricing.Throughput;

/**
 * Measures what a history's runs read and write in a busy hour. A run records only its totals, so they are spread evenly
 * over its time, and nothing finer than an hour can be trusted. The busiest hour would buy for one accident, and the mean
 * would slow every working day, so a busy hour is the 95th percentile of the hours that have any I/O.
 */
public final class BusyHourIo {
    private static final double PERCENTILE = 0.95;
    private static final int HOUR = 3600;
    private static final double MIB = 1 << 20;

    /** The share of the CPU time that must be measured for it to stand for the rest. */
    private static final double LEAST_MEASURED = 0.5;

    private final int[] read;
    private final int[] written;
    private final int[] starts;
    private final int[] ends;
    private final int[] cpus;
    private final BillingPeriod period;
    private final Span span;

    /** What decides which runs count. Most edits of a scenario change none of it. */
    private record Question(PeriodRule period, RunFilter filter, List<Scenario.Rule> rules) {}

    private record Answer(Question question, Optional<Throughput> throughput) {}

    private record Memo(AtomicReference<@Nullable Answer> last) {}

    private BusyHourIo(Workload workload, BillingPeriod period, Span span) {
        read = workload.values(Column.READ_BYTES);
        written = workload.values(Column.WRITTEN_BYTES);
        starts = workload.values(Column.START);
        ends = workload.values(Column.END);
        cpus = workload.values(Column.CPUS);
        this.period = period;
        this.span = span;
    }

    /** Measures the runs that a scenario covers. Empty where the history has no dates, or measured too little. */
    public static Optional<Throughput> of(Workload workload, Scenario scenario) {
        List<Scenario.Rule> rules = scenario.rules();
        Question question = new Question(
                scenario.period(),
                scenario.filter(),
                rules.stream().anyMatch(Scenario.Rule::exclude) ? rules : List.of());
        Memo memo = workload.derived(Memo.class, unused -> new Memo(new AtomicReference<>()));
        Answer answer = memo.last().get();
        if (answer == null || !answer.question().equals(question)) {
            BillingPeriod period = Periods.of(workload, scenario, null, false).runs();
            Scope scope = new Scope(workload, scenario, period);
            RuleBook book = new RuleBook(workload, question.rules());
            answer = new Answer(
                    question,
                    Optional.ofNullable(period.span())
                            .flatMap(span -> new BusyHourIo(workload, period, span)
                                    .measure(row -> book.leftOut(scope, row) == null)));
            memo.last().set(answer);
        }
        return answer.throughput();
    }

    private Optional<Throughput> measure(IntPredicate counts) {
        int[] rows = IntStream.range(0, starts.length)
                .filter(row -> starts[row] != Column.UNKNOWN && counts.test(row))
                .toArray();
        double readBytes = 0;
        double writtenBytes = 0;
        double measuredWork = 0;
        double allWork = 0;
        for (int row : rows) {
            allWork += cpuSeconds(row);
            if (isMeasured(row)) {
                measuredWork += cpuSeconds(row);
                readBytes += Column.measure(read[row]);
                writtenBytes += Column.measure(written[row]);
            }
        }
        double bytes = readBytes + writtenBytes;
        // Slurm writes zeros where nothing gathers these figures.
        if (bytes == 0 || measuredWork < LEAST_MEASURED * allWork) {
            return Optional.empty();
        }
        double[] hours = Arrays.stream(bytesByHour(rows, bytes / measuredWork))
                .filter(hour -> hour > 0)
                .sorted()
                .toArray();
        if (hours.length == 0) {
            return Optional.empty();
        }
        // A few enormous hours can lift the mean above the percentile, and storage below the mean never catches up.
        double busy = Math.max(
                hours[(int) Math.ceil(PERCENTILE * hours.length) - 1],
                Arrays.stream(hours).average().orElseThrow());
        return Optional.of(new Throughput(readBytes, writtenBytes).times(busy / bytes / HOUR / MIB));
    }

    /** A run without figures is taken to move as much for each CPU-second as the measured ones. */
    private double[] bytesByHour(int[] rows, double bytesPerCpuSecond) {
        long first = Arrays.stream(rows).mapToLong(this::start).min().orElseThrow();
        long last = Arrays.stream(rows).mapToLong(this::end).max().orElseThrow();
        long from = period.clips() ? Math.max(first, span.from()) : first;
        long to = period.clips() ? Math.min(last, span.to()) : last;
        double[] hours = new double[(int) (Math.max(0, to - from) / HOUR) + 1];
        for (int row : rows) {
            double bytes = isMeasured(row)
                    ? Column.measure(read[row]) + Column.measure(written[row])
                    : bytesPerCpuSecond * cpuSeconds(row);
            double perSecond = bytes / (end(row) - start(row));
            long end = Math.min(to, end(row)) - from;
            for (long at = Math.max(0, start(row) - from); at < end; ) {
                long next = Math.min(end, (at / HOUR + 1) * HOUR);
                hours[(int) (at / HOUR)] += perSecond * (next - at);
                at = next;
            }
        }
        return hours;
    }

    private boolean isMeasured(int row) {
        return read[row] != Column.UNKNOWN && written[row] != Column.UNKNOWN;
    }

    private double cpuSeconds(int row) {
        return (double) Math.max(1, cpus[row]) * (end(row) - start(row));
    }

    private long start(int row) {
        return Column.time(starts[row]);
    }

    /** A run that is still running goes on to the period's end, and any run takes at least a second. */
    private long end(int row) {
        return Math.max(start(row) + 1, ends[row] == Column.UNKNOWN ? span.to() : Column.time(ends[row]));
    }
}
