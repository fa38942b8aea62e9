package org.liftplan.core.workload.merge;

import java.util.BitSet;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.liftplan.core.support.Lazy;
import org.liftplan.core.task.Refusal;
import org.liftplan.core.workload.columns.Column;
import org.liftplan.core.workload.columns.Concatenation;
import org.liftplan.core.workload.columns.Segment;
import org.liftplan.core.workload.columns.TextPool;

/** Records less those that others supersede. Which they are is worked out when a column is first needed. */
public final class Merged implements Segment {
    /** The columns that the merge reads, and that nearly every caller then asks for. */
    private static final Set<Column> SOON_NEEDED = EnumSet.of(
            Column.JOB_NUMBER,
            Column.PHASE,
            Column.CAVEATS,
            Column.STATE,
            Column.SUBMIT,
            Column.START,
            Column.END,
            Column.ELAPSED,
            Column.NODES,
            Column.MEMORY_MIB,
            Column.GPUS,
            Column.PEAK_MEMORY_MIB,
            Column.ID_SUFFIX);

    /** Each is kept from the merge until it is first asked for, so that it is read once. */
    private final Map<Column, int[]> unclaimed = new ConcurrentHashMap<>();

    private final Segment all;
    private final Supplier<Merge> merge;

    /** The segments are in the order of their import. */
    public Merged(List<Segment> segments) {
        all = Concatenation.of(segments);
        Segment keeping = new Segment() {
            @Override
            public int size() {
                return all.size();
            }

            @Override
            public int[] values(Column column) {
                return SOON_NEEDED.contains(column)
                        ? unclaimed.computeIfAbsent(column, all::values)
                        : all.values(column);
            }

            @Override
            public TextPool texts(Column column) {
                return all.texts(column);
            }
        };
        merge = new Lazy<>(() -> new Merge(keeping, LookAlikes.among(keeping, firstRowsOf(segments))));
    }

    /** Refuses records that may repeat some earlier ones, or one another, where nothing can show whether they do. */
    public static void checkAddition(List<Segment> earlier, Segment added) {
        List<Segment> segments =
                Stream.concat(earlier.stream(), Stream.of(added)).toList();
        if (segments.stream()
                .allMatch(segment -> segment.isEmpty()
                        || segment.texts(Column.ID_SUFFIX)
                                .matching(JobIds::isStandIn)
                                .isEmpty())) {
            return;
        }
        Segment all = Concatenation.of(segments);
        Optional<LookAlikes> lookAlikes =
                LookAlikes.among(all, firstRowsOf(segments)).filter(LookAlikes::hasRunsAdrift);
        if (lookAlikes.isPresent()) {
            JobIds.forEachShared(all, job -> JobHistory.byRun(job).forEach(lookAlikes.get()::join));
            if (lookAlikes.get().leaveDoubt(all.size() - added.size())) {
                throw new Refusal(
                        "One export has neither job ids nor dates, and some of its runs look just like those of another,"
                                + " so they might be counted twice. Export it again with ids or dates. If the runs are all different,"
                                + " put them in one file; if one export holds them all, import only that one.");
            }
        }
    }

    private static BitSet firstRowsOf(List<Segment> segments) {
        BitSet firsts = new BitSet();
        int row = 0;
        for (Segment segment : segments) {
            firsts.set(row);
            row += segment.size();
        }
        return firsts;
    }

    @Override
    public int size() {
        return merge.get().size();
    }

    @Override
    public boolean isEmpty() {
        return all.isEmpty();
    }

    @Override
    public int[] values(Column column) {
        return merge.get()
                .apply(column, Objects.requireNonNullElseGet(unclaimed.remove(column), () -> all.values(column)));
    }

    @Override
    public TextPool texts(Column column) {
        return all.texts(column);
    }

    public boolean isRepeat(int position) {
        return merge.get().repeats().get(position);
    }
}
