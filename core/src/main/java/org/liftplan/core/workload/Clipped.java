package org.liftplan.core.workload;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.liftplan.core.workload.columns.Column;
import org.liftplan.core.workload.columns.Columns;
import org.liftplan.core.workload.columns.Segment;
import org.liftplan.core.workload.columns.TextPool;

/** The records that touch a span, cut to it. Records without dates cannot be placed, and stay whole. */
final class Clipped implements Segment {
    private final Columns source;
    private final Span span;
    private final int[] rows;

    Clipped(Columns source, Span span, int[] rows) {
        this.source = source;
        this.span = span;
        this.rows = rows;
    }

    static int[] rowsOf(Columns source, Span span) {
        int[] starts = source.values(Column.START);
        int[] ends = source.values(Column.END);
        return IntStream.range(0, source.size())
                .filter(row -> span.touches(starts[row], ends[row]))
                .toArray();
    }

    @Override
    public int size() {
        return rows.length;
    }

    @Override
    public int[] values(Column column) {
        int[] values = source.values(column);
        return Arrays.stream(rows)
                .map(row -> values[row] == Column.UNKNOWN ? Column.UNKNOWN : clip(column, values[row], row))
                .toArray();
    }

    @Override
    public TextPool texts(Column column) {
        return source.texts(column);
    }

    private int clip(Column column, int value, int row) {
        return switch (column) {
            case START -> (int) Math.max(span.from(), Column.time(value));
            case END -> (int) Math.min(span.to(), Column.time(value));
            case ELAPSED -> (int) Math.round(value * share(row));
            case USED_CPU_SECONDS, READ_BYTES, WRITTEN_BYTES ->
                Float.floatToIntBits((float) (Column.measure(value) * share(row)));
            default -> value;
        };
    }

    private double share(int row) {
        long start = Column.time(source.values(Column.START)[row]);
        long end = Column.time(source.values(Column.END)[row]);
        return start == Column.UNKNOWN || end <= start ? 1 : (double) span.overlap(start, end) / (end - start);
    }
}
