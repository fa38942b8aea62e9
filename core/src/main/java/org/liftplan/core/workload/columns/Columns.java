package org.liftplan.core.workload.columns;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import org.liftplan.core.support.SoftValue;

/** A segment that remembers each column once it has been read, until the memory is needed for something else. */
public final class Columns implements Segment {
    private final Segment source;
    private final BiFunction<Column, TextPool, TextPool> rename;
    private final Map<Column, SoftValue<int[]>> values = new ConcurrentHashMap<>();
    private final Map<Column, SoftValue<TextPool>> texts = new ConcurrentHashMap<>();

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
        return values.computeIfAbsent(column, first -> new SoftValue<>()).get(() -> source.values(column));
    }

    @Override
    public TextPool texts(Column column) {
        return texts.computeIfAbsent(column, first -> new SoftValue<>())
                .get(() -> rename.apply(column, source.texts(column)));
    }

    public String text(Column column, int row) {
        return texts(column).text(values(column)[row]);
    }
}
