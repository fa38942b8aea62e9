package org.liftplan.core.ingest.tables.mapping;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.liftplan.core.ingest.Reading;
import org.liftplan.core.ingest.jobs.rows.Layout;
import org.liftplan.core.ingest.jobs.rows.Row;
import org.liftplan.core.ingest.jobs.rows.RowSink;
import org.liftplan.core.support.Words;

/**
 * A table whose rows come already split into cells: CSV, a worksheet or fixed-width text.
 *
 * @param ragged whether a row ends at its last value, as in a worksheet
 */
public record CellTable(String format, TableHeader header, List<TableRow> first, Scan all, boolean ragged)
        implements Tabular {
    /** Enough rows to settle a date order or a decimal mark, and few enough to look at in a moment. */
    public static final int SAMPLE_ROWS = 2000;

    /** Hands over rows in order, for as long as the taker returns true. */
    @FunctionalInterface
    public interface Scan {
        void over(Predicate<TableRow> taker) throws IOException;
    }

    public static List<TableRow> firstOf(Scan scan) throws IOException {
        List<TableRow> rows = new ArrayList<>();
        scan.over(row -> rows.add(row) && rows.size() < SAMPLE_ROWS);
        return rows;
    }

    @Override
    public List<TableRow> sample(Layout layout) {
        return first.stream()
                .filter(row -> isBody(row, layout) && fits(row, layout))
                .toList();
    }

    @Override
    public Reading read(Layout layout, Supplier<RowSink> sinks, boolean independent) throws IOException {
        RowSink sink = sinks.get();
        Row cells = new Row(layout);
        Set<List<String>> headers = first.stream()
                .filter(row -> row.line() <= header.lastLine())
                .map(TableRow::cells)
                .collect(Collectors.toSet());
        all.over(row -> {
            if (isBody(row, layout) && !headers.contains(row.cells())) {
                if (TableHeader.isHeader(row.cells())) {
                    throw TableHeader.secondHeader("A table, at line " + row.line() + ",");
                }
                row.fill(cells, layout);
                if (fits(row, layout) || cells.isTotal()) {
                    sink.read(cells, row.line());
                } else {
                    sink.reject(row.line(), whyNotARow(row, layout));
                }
            }
            return true;
        });
        return sink.finish();
    }

    private static String whyNotARow(TableRow row, Layout layout) {
        long lines = String.join("", row.cells()).lines().count();
        String fault = "It has " + Words.count(row.cells().size(), "value") + " for " + layout.size() + " columns.";
        String quote =
                " It runs over " + lines + " lines, which are all left out: check for a quote that is not closed.";
        return lines > 1 ? fault + quote : fault;
    }

    private boolean isBody(TableRow row, Layout layout) {
        return row.line() > header.lastLine()
                && !row.isBlank()
                && !row.cells().equals(header.names())
                && !TableRow.isComment(row.cells(), layout);
    }

    private boolean fits(TableRow row, Layout layout) {
        return ragged
                || (row.cells().size() >= layout.size()
                        && row.cells().stream().skip(layout.size()).allMatch(String::isBlank));
    }
}
