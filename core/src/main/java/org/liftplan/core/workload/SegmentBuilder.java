package org.liftplan.core.workload;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Collects records into a {@link Segment}: {@link #add()} begins one, and the setters fill it. */
public final class SegmentBuilder {
    private static final List<Column> COLUMNS = List.of(Column.values());

    private final Map<Column, TextPoolBuilder> texts = new EnumMap<>(Column.class);
    private final int[][] values = new int[COLUMNS.size()][0];
    private int capacity;
    private int size;

    public int size() {
        return size;
    }

    /** Begins a record of which nothing is known yet. */
    public void add() {
        reserve(1);
        size++;
    }

    public void set(Column column, int value) {
        of(column)[size - 1] = value;
    }

    public void set(Column column, byte[] utf8, int from, int to) {
        set(column, pool(column).add(utf8, from, to));
    }

    public void set(Column column, String text) {
        byte[] utf8 = text.getBytes(UTF_8);
        set(column, utf8, 0, utf8.length);
    }

    /** Sets a measurement; NaN is unknown. */
    public void measure(Column column, double amount) {
        set(column, Double.isNaN(amount) ? Column.UNKNOWN : Float.floatToIntBits((float) amount));
    }

    public void mark(Caveat caveat) {
        of(Column.CAVEATS)[size - 1] |= caveat.bit();
    }

    /** Adds all the records of another segment. */
    public void append(Segment other) {
        reserve(other.size());
        for (Column column : COLUMNS) {
            int[] target = of(column);
            System.arraycopy(other.values(column), 0, target, size, other.size());
            if (column.isText()) {
                int[] codes = other.texts(column).copyInto(pool(column));
                for (int row = size; row < size + other.size(); row++) {
                    target[row] = codes[target[row]];
                }
            }
        }
        size += other.size();
    }

    /** Hands the records over. The builder must not be used again. */
    public Segment build() {
        Map<Column, int[]> columns = new EnumMap<>(Column.class);
        Map<Column, TextPool> pools = new EnumMap<>(Column.class);
        resize(size);
        for (Column column : COLUMNS) {
            columns.put(column, of(column));
            if (column.isText()) {
                pools.put(column, pool(column).build());
            }
        }
        texts.clear();
        return new InMemory(size, columns, pools);
    }

    private void reserve(int more) {
        if (size + more > capacity) {
            resize(Math.max(size + more, Math.max(256, capacity + capacity / 2)));
        }
    }

    @SuppressWarnings("EnumOrdinal") // An index into this builder's own arrays, on the hottest path of an import.
    private int[] of(Column column) {
        return values[column.ordinal()];
    }

    private void resize(int records) {
        for (int i = 0; i < values.length; i++) {
            values[i] = Arrays.copyOf(values[i], records);
            Arrays.fill(values[i], size, records, COLUMNS.get(i).blank());
        }
        capacity = records;
    }

    private TextPoolBuilder pool(Column column) {
        return texts.computeIfAbsent(column, unused -> new TextPoolBuilder());
    }

    private record InMemory(int size, Map<Column, int[]> columns, Map<Column, TextPool> pools) implements Segment {
        @Override
        public int[] values(Column column) {
            return Objects.requireNonNull(columns.get(column));
        }

        @Override
        public TextPool texts(Column column) {
            return Objects.requireNonNull(pools.get(column));
        }
    }
}
