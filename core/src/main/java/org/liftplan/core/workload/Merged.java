package org.liftplan.core.workload;

import java.util.function.Supplier;
import org.liftplan.core.task.Lazy;

/** Records less those that others supersede. Which they are is worked out when a column is first needed. */
final class Merged implements Segment {
    private final Segment all;
    private final Supplier<Merge> merge;

    Merged(Segment all) {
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

    boolean isRepeat(int position) {
        return merge.get().repeats().get(position);
    }
}
