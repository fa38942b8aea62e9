package org.liftplan.core.workload.columns;

import java.lang.ref.SoftReference;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/** A segment that remembers each column once it has been read, until the memory is needed for something else. */
public final class Columns implements Segment {
    private final Segment source;
    private final Map<Column, SoftReference<int[]>> values = new ConcurrentHashMap<>();
    private final Map<Column, SoftReference<TextPool>> texts = new ConcurrentHashMap<>();

    public Columns(Segment source) {
        this.source = source;
    }

    @Override
    public int size() {
        return source.size();
    }

    @Override
    public boolean isEmpty() {
        return source.isEmpty();
    }

    @Override
    public int[] values(Column column) {
        return remembered(values, column, source::values);
    }

    @Override
    public TextPool texts(Column column) {
        return remembered(texts, column, source::texts);
    }

    public String text(Column column, int row) {
        return texts(column).text(values(column)[row]);
    }

    private static <T> T remembered(Map<Column, SoftReference<T>> known, Column column, Function<Column, T> read) {
        SoftReference<T> reference = known.get(column);
        T value = reference == null ? null : reference.get();
        if (value == null) {
            value = read.apply(column);
            known.put(column, new SoftReference<>(value));
        }
        return value;
    }
}
