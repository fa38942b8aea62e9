package org.liftplan.core.ingest.mapping;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.liftplan.core.task.Refusal;

/**
 * How to read each column of a table.
 *
 * @param signature which files it is for: those with one header, or headerless ones of one shape. Empty for a list of
 *     sacct fields, which is for any file with no header.
 */
public record ColumnMapping(String signature, List<Entry> columns, DecimalMark decimalMark) {
    /**
     * One column.
     *
     * @param name its heading; in a file with no header, the sacct field that it is or "Column 3"
     */
    public record Entry(String name, Meaning meaning, Notation notation) {
        public static Entry unused(String name) {
            return new Entry(name, Meaning.NOT_USED, Notation.AUTOMATIC);
        }

        public Entry {
            if (!meaning.notations().contains(notation)) {
                throw new Refusal("The column \"" + name + "\" is read as " + meaning.key() + ", which cannot be in "
                        + notation.key() + ". Choose from: "
                        + meaning.notations().stream().map(Notation::key).collect(Collectors.joining(", ")) + ".");
            }
        }
    }

    public ColumnMapping {
        columns = List.copyOf(columns);
    }

    /** Gives a column a meaning, taking it from any other column that had it. Columns count from 0. */
    public ColumnMapping withMeaning(int column, Meaning meaning) {
        if (columns.get(column).meaning() == meaning) {
            return this;
        }
        List<Entry> changed = new ArrayList<>(columns);
        changed.replaceAll(entry -> entry.meaning() == meaning ? Entry.unused(entry.name()) : entry);
        changed.set(column, new Entry(columns.get(column).name(), meaning, Notation.AUTOMATIC));
        return new ColumnMapping(signature, changed, decimalMark);
    }

    /** The notation must be one of {@link Meaning#notations()}. */
    public ColumnMapping withNotation(int column, Notation notation) {
        List<Entry> changed = new ArrayList<>(columns);
        Entry old = columns.get(column);
        changed.set(column, new Entry(old.name(), old.meaning(), notation));
        return new ColumnMapping(signature, changed, decimalMark);
    }

    public ColumnMapping withDecimalMark(DecimalMark mark) {
        return new ColumnMapping(signature, columns, mark);
    }

    /** The first column with a meaning, which one must have. */
    public Entry column(Meaning meaning) {
        return columns.get(columnOf(meaning));
    }

    public List<String> names() {
        return columns.stream().map(Entry::name).toList();
    }

    /** The first column with a meaning, or -1. */
    public int columnOf(Meaning meaning) {
        return columns.stream().map(Entry::meaning).toList().indexOf(meaning);
    }

    public boolean countsCpus() {
        return hasAny(Meaning.CPUS, Meaning.RESOURCES);
    }

    public boolean hasAny(Meaning... meanings) {
        return Arrays.stream(meanings).anyMatch(meaning -> columnOf(meaning) >= 0);
    }
}
