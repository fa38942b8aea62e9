package org.liftplan.core.workload;

import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.workload.columns.Caveat;
import org.liftplan.core.workload.columns.Column;
import org.liftplan.core.workload.columns.Phase;

/**
 * One job record, for showing. Null is what the export did not tell; amounts are over all nodes.
 *
 * @param row its place in its workload
 */
public record Run(
        int row,
        String id,
        String name,
        String user,
        String account,
        String partition,
        String state,
        Phase phase,
        @Nullable Instant start,
        @Nullable Instant end,
        @Nullable Integer elapsedSeconds,
        @Nullable Integer nodes,
        @Nullable Integer cpus,
        @Nullable Integer memoryMib,
        @Nullable Integer gpus,
        String gpuType,
        @Nullable Double usedCpuSeconds,
        @Nullable Double peakMemoryMib,
        boolean peakIsLowerBound) {

    public static Run at(Workload workload, int row) {
        return new Run(
                row,
                workload.jobId(row),
                workload.text(Column.NAME, row),
                workload.text(Column.USER, row),
                workload.text(Column.ACCOUNT, row),
                workload.text(Column.PARTITION, row),
                workload.text(Column.STATE, row),
                Phase.of(workload.values(Column.PHASE)[row]),
                instant(workload.values(Column.START)[row]),
                instant(workload.values(Column.END)[row]),
                number(workload.values(Column.ELAPSED)[row]),
                number(workload.values(Column.NODES)[row]),
                number(workload.values(Column.CPUS)[row]),
                number(workload.values(Column.MEMORY_MIB)[row]),
                number(workload.values(Column.GPUS)[row]),
                workload.text(Column.GPU_TYPE, row),
                measure(workload.values(Column.USED_CPU_SECONDS)[row]),
                measure(workload.values(Column.PEAK_MEMORY_MIB)[row]),
                Caveat.PEAK_IS_LOWER_BOUND.in(workload.values(Column.CAVEATS)[row]));
    }

    private static @Nullable Instant instant(int value) {
        return value == Column.UNKNOWN ? null : Instant.ofEpochSecond(Column.time(value));
    }

    private static @Nullable Integer number(int value) {
        return value == Column.UNKNOWN ? null : value;
    }

    private static @Nullable Double measure(int value) {
        return value == Column.UNKNOWN ? null : Column.measure(value);
    }
}
