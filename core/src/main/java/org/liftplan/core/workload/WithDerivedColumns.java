package org.liftplan.core.workload;

import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.liftplan.core.support.Lazy;
import org.liftplan.core.support.SoftValue;
import org.liftplan.core.workload.columns.Column;
import org.liftplan.core.workload.columns.DerivedColumn;
import org.liftplan.core.workload.columns.Segment;
import org.liftplan.core.workload.columns.TextPool;
import org.liftplan.core.workload.pipelines.NamePattern;
import org.liftplan.core.workload.pipelines.PipelineColumns;

/** Stored records, together with the columns that are worked out from them when first asked for. */
final class WithDerivedColumns implements Segment {
    private final Segment stored;
    private final SoftValue<DerivedColumn> recurringJobs = new SoftValue<>();
    private final Supplier<Map<Column, DerivedColumn>> pipelines;

    WithDerivedColumns(Segment stored, List<NamePattern> patterns, ZoneId zone) {
        this.stored = stored;

        pipelines = new Lazy<>(() -> PipelineColumns.of(stored, patterns, zone));
    }

    @Override
    public int size() {
        return stored.size();
    }

    @Override
    public boolean isEmpty() {
        return stored.isEmpty();
    }

    @Override
    public int[] values(Column column) {
        return column.isStored() ? stored.values(column) : derived(column).values();
    }

    @Override
    public TextPool texts(Column column) {
        return column.isStored() ? stored.texts(column) : derived(column).texts();
    }

    private DerivedColumn derived(Column column) {
        return column == Column.RECURRING_JOB
                ? recurringJobs.get(() -> RecurringJobs.of(stored))
                : Objects.requireNonNull(pipelines.get().get(column));
    }
}
