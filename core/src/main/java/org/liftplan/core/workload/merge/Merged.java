package org.liftplan.core.workload.merge;

import java.util.function.Supplier;
import org.liftplan.core.task.Lazy;
import org.liftplan.core.workload.columns.Column;
import org.liftplan.core.workload.columns.Segment;
import org.liftplan.core.workload.columns.TextPool;

/** Records less those that others supersede. Which they are is worked out when a column is first needed. */
public final class Merged implements Segment {
    private final Segment all;
    private final Supplier<Merge> merge;

    public Merged(Segment all) {
        this.all = all;
        merge = new Lazy<>(() -> new Merge(all));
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
        return merge.get().apply(column, all.values(column));
    }

    @Override
    public TextPool texts(Column column) {
        return all.texts(column);
    }

    public boolean isRepeat(int position) {
        return merge.get().repeats().get(position);
    }
}
