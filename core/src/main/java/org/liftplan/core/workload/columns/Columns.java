package org.liftplan.core.workload.columns;

import java.lang.ref.SoftReference;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import java.util.function.Function;

/** A segment that remembers each column once it has been read, until the memory is needed for something else. */
public final class Columns implements Segment {
    private final Segment source;
    private final BiFunction<Column, TextPool, TextPool> rename;
    private final Map<Column, SoftReference<int[]>> values = new ConcurrentHashMap<>();
    private final Map<Column, SoftReference<TextPool>> texts = new ConcurrentHashMap<>();

    /** {@code rename} may give other texts for a column, which must keep their codes. */
    public Columns(Segment source, BiFunction<Column, TextPool, TextPool> rename) {
        this.rename = rename;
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
        return remembered(texts, column, unread -> rename.apply(column, source.texts(column)));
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
