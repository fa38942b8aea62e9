package org.liftplan.core.workload.columns;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Several segments read as one, in order, with one pool of texts for each column. */
public final class Concatenation implements Segment {
    private final List<Segment> segments;
    private final Map<Column, Pooled> pooled = new EnumMap<>(Column.class);

    /** The common pool, and for each segment what its own codes have become. */
    private record Pooled(TextPool texts, List<int[]> codes) {}

    private Concatenation(List<Segment> segments) {
        this.segments = List.copyOf(segments);
    }

    public static Segment of(List<Segment> segments) {
        return segments.size() == 1 ? segments.get(0) : new Concatenation(segments);
    }

    @Override
    public int size() {
        return segments.stream().mapToInt(Segment::size).sum();
    }

    @Override
    public int[] values(Column column) {
        int[] all = new int[size()];
        int offset = 0;
        for (int i = 0; i < segments.size(); i++) {
            int[] part = segments.get(i).values(column);
            System.arraycopy(part, 0, all, offset, part.length);
            if (column.isText()) {
                int[] codes = pooled(column).codes().get(i);
                for (int row = offset; row < offset + part.length; row++) {
                    all[row] = codes[all[row]];
                }
            }
            offset += part.length;
        }
        return all;
    }

    @Override
    public TextPool texts(Column column) {
        return pooled(column).texts();
    }

    private synchronized Pooled pooled(Column column) {
        return pooled.computeIfAbsent(column, unused -> {
            TextPoolBuilder common = new TextPoolBuilder();
            List<int[]> codes = new ArrayList<>();
            segments.forEach(segment -> codes.add(segment.texts(column).copyInto(common)));
            return new Pooled(common.build(), codes);
        });
    }
}
