package org.liftplan.core.workload;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** A segment that remembers each column once it has been read. */
final class Columns implements Segment {
    private final Segment source;
    private final Map<Column, int[]> values = new ConcurrentHashMap<>();
    private final Map<Column, TextPool> texts = new ConcurrentHashMap<>();

    Columns(Segment source) {
        this.source = source;
    }

    @Override
    public int size() {
        return source.size();
    }

    @Override
    public int[] values(Column column) {
        return values.computeIfAbsent(column, source::values);
    }

    @Override
    public TextPool texts(Column column) {
        return texts.computeIfAbsent(column, source::texts);
    }

    String text(Column column, int row) {
        return texts(column).text(values(column)[row]);
    }
}
