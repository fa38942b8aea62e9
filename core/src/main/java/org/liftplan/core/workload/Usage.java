package org.liftplan.core.workload;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.workload.columns.Column;
import org.liftplan.core.workload.columns.Phase;
import org.liftplan.core.workload.columns.TextPool;

/** What finished runs held, in resource-seconds. */
public record Usage(long runs, long cpuSeconds, Total gpuSeconds, Total nodeSeconds, Total memoryMibSeconds) {

    /**
     * A sum that some runs may be missing from.
     *
     * @param known the sum over the runs that tell
     */
    public record Total(long known, long unknownRuns) {

        /** The sum, or null where the export cannot tell. With {@link #unknownRuns} it is a lower bound. */
        public @Nullable Long value() {
            return known == 0 && unknownRuns > 0 ? null : known;
        }

        public Total plus(Total other) {
            return new Total(known + other.known, unknownRuns + other.unknownRuns);
        }
    }

    public static Usage of(Workload workload) {
        Tally tally = new Tally(workload);
        int[] elapsed = workload.values(Column.ELAPSED);
        finished(workload).forEach(row -> tally.add(row, 1, elapsed[row]));
        return tally.usage();
    }

    /** The groups add up to the whole. A run counts in the month of its start, and its seconds where they fell. */
    public static SortedMap<String, Usage> by(Workload workload, Grouping grouping) {
        Map<String, Tally> tallies = grouping == Grouping.MONTH ? byMonth(workload) : byText(workload, grouping);
        SortedMap<String, Usage> groups = new TreeMap<>();
        tallies.forEach((name, tally) -> groups.put(name, tally.usage()));
        return groups;
    }

    private static Map<String, Tally> byText(Workload workload, Grouping grouping) {
        Column column = grouping.column();
        TextPool texts = workload.texts(column);
        int[] codes = workload.values(column);
        int[] elapsed = workload.values(Column.ELAPSED);
        Map<String, Tally> tallies = new HashMap<>();
        List<String> names = IntStream.range(0, texts.size())
                .mapToObj(code -> grouping.groupOf(texts.text(code)))
                .toList();
        Function<String, Tally> fresh = name -> new Tally(workload);
        finished(workload)
                .forEach(row ->
                        tallies.computeIfAbsent(names.get(codes[row]), fresh).add(row, 1, elapsed[row]));
        return tallies;
    }

    private static Map<String, Tally> byMonth(Workload workload) {
        Months months = new Months(Span.whole(workload).orElse(new Span(0, 0)), workload.zone());
        List<String> names = IntStream.range(0, months.size())
                .mapToObj(i -> months.month(i).toString())
                .toList();
        int[] starts = workload.values(Column.START);
        int[] ends = workload.values(Column.END);
        int[] elapsed = workload.values(Column.ELAPSED);
        Map<String, Tally> tallies = new HashMap<>();
        Function<String, Tally> fresh = name -> new Tally(workload);
        finished(workload).forEach(row -> {
            if (starts[row] == Column.UNKNOWN) {
                tallies.computeIfAbsent(Grouping.UNKNOWN, fresh).add(row, 1, elapsed[row]);
                return;
            }
            long start = Column.time(starts[row]);
            int first = months.indexOf(start);
            long counted = 0;
            for (int month = first; month == first || counted < elapsed[row]; month++) {
                long upTo = Math.round(
                        elapsed[row] * months.shareBy(month, start, (double) (Column.time(ends[row]) - start)));
                tallies.computeIfAbsent(names.get(month), fresh).add(row, month == first ? 1 : 0, upTo - counted);
                counted = upTo;
            }
        });
        return tallies;
    }

    static IntStream finished(Workload workload) {
        int[] phase = workload.values(Column.PHASE);
        return IntStream.range(0, phase.length).filter(row -> phase[row] == Phase.FINISHED.code());
    }

    private static final class Tally {
        private final Sum cpus;
        private final Sum gpus;
        private final Sum nodes;
        private final Sum memory;
        private long runs;

        Tally(Workload workload) {
            cpus = new Sum(workload.values(Column.CPUS));
            gpus = new Sum(workload.values(Column.GPUS));
            nodes = new Sum(workload.values(Column.NODES));
            memory = new Sum(workload.values(Column.MEMORY_MIB));
        }

        void add(int row, int newRuns, long seconds) {
            runs += newRuns;
            cpus.add(row, seconds);
            gpus.add(row, seconds);
            nodes.add(row, seconds);
            memory.add(row, seconds);
        }

        Usage usage() {
            return new Usage(runs, cpus.known, gpus.total(), nodes.total(), memory.total());
        }
    }

    private static final class Sum {
        private final int[] amounts;
        private long known;
        private long unknownRuns;

        Sum(int[] amounts) {
            this.amounts = amounts;
        }

        void add(int row, long seconds) {
            if (amounts[row] == Column.UNKNOWN) {
                unknownRuns++;
            } else {
                known += amounts[row] * seconds;
            }
        }

        Total total() {
            return new Total(known, unknownRuns);
        }
    }
}
