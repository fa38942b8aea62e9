package org.liftplan.core.ingest.tables.mapping;

import java.time.ZoneOffset;
import java.util.List;
import java.util.function.Predicate;
import org.liftplan.core.ingest.jobs.rows.Amounts;
import org.liftplan.core.ingest.jobs.rows.Cell;
import org.liftplan.core.ingest.jobs.rows.Field;
import org.liftplan.core.ingest.jobs.rows.Layout;
import org.liftplan.core.ingest.jobs.rows.Row;
import org.liftplan.core.ingest.jobs.rows.Timestamps;

/** The cells of one row, and the line on which it begins. */
public record TableRow(long line, List<String> cells) {
    /** Blank past the last cell. */
    public String cell(int column) {
        return column < cells.size() ? cells.get(column) : "";
    }

    /** In epoch seconds, or negative if the cell holds no time. */
    long time(int column) {
        return new Timestamps(ZoneOffset.UTC).read(Cell.of(cell(column)));
    }

    /** In seconds, or negative if the cell holds no duration. */
    double duration(int column) {
        return Amounts.duration(Cell.of(cell(column)));
    }

    /** A plain number, or the seconds of a duration. */
    double amount(int column) {
        return Math.max(duration(column), Amounts.raw(Cell.of(cell(column))));
    }

    /** Whether the row begins as a comment does. A header or a job's name may begin so too. */
    public boolean beginsWithHash() {
        return cell(0).startsWith("#");
    }

    /** Whether a line below the header is a comment: it begins with #, and is no job whose name or id does. */
    public static boolean isComment(List<String> cells, Layout layout) {
        if (cells.isEmpty() || !cells.get(0).startsWith("#")) {
            return false;
        }
        long filled = cells.stream().filter(cell -> !cell.isBlank()).count();
        boolean likeAJob = filled > 1
                && cells.stream().skip(1).anyMatch(cell -> Cell.of(cell).isDigit(0));
        return !likeAJob
                || (layout.field(0) != Field.JOB_NAME
                        && (cells.size() < layout.size() || cells.get(0).contains(" ")));
    }

    /** Whether over half of some rows or values pass a test. */
    public static <T> boolean most(List<T> items, Predicate<T> test) {
        return share(items, test) > 0.5;
    }

    static <T> double share(List<T> items, Predicate<T> test) {
        return (double) items.stream().filter(test).count() / Math.max(1, items.size());
    }

    /** Puts the cells into a row of as many columns as its layout has. */
    Row fill(Row row, Layout layout) {
        for (int column = 0; column < layout.size(); column++) {
            row.column(column).set(cell(column));
        }
        return row;
    }

    public boolean isBlank() {
        return cells.stream().allMatch(String::isBlank);
    }
}
