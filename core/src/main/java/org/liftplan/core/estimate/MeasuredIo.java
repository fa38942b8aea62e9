package org.liftplan.core.estimate;

import java.util.Arrays;
import java.util.Optional;
import org.liftplan.core.workload.columns.Column;

/**
 * What the priced runs read and wrote on file systems, where steps measured it. It is never priced,
 * because it is not network traffic.
 */
public record MeasuredIo(long runs, double readGib, double writtenGib) {
    private static final double GIB = 1 << 30;

    static Optional<MeasuredIo> of(EstimateContext context) {
        int[] read = context.workload().values(Column.READ_BYTES);
        int[] written = context.workload().values(Column.WRITTEN_BYTES);
        int[] rows = context.pricedRows()
                .filter(row -> read[row] != Column.UNKNOWN && written[row] != Column.UNKNOWN)
                .toArray();
        return rows.length == 0
                ? Optional.empty()
                : Optional.of(new MeasuredIo(rows.length, gib(rows, read), gib(rows, written)));
    }

    private static double gib(int[] rows, int[] bytes) {
        return Arrays.stream(rows)
                        .mapToDouble(row -> Column.measure(bytes[row]))
                        .sum()
                / GIB;
    }
}
