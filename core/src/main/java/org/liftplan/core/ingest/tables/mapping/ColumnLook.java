package org.liftplan.core.ingest.tables.mapping;

import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.liftplan.core.ingest.tables.values.Dates;
import org.liftplan.core.ingest.tables.values.Spelling;

/** The kinds of column that can be told by their values, and that stay the same from one month's export to the next. The names are part of saved mappings' signatures. */
enum ColumnLook {
    TIME,
    DURATION,
    STATE,
    RESOURCES,
    OTHER;

    private static final Pattern A_STATE = Pattern.compile(
            "(COMPLETED|FAILED|CANCELLED|TIMEOUT|RUNNING|PENDING|OUT_OF_ME|NODE_FAIL|PREEMPTED|REQUEUED).*");
    private static final Pattern A_DURATION = Pattern.compile("(\\d+-)?\\d+:\\d\\d(:\\d\\d|\\.\\d+)");

    static List<ColumnLook> ofEach(List<TableRow> rows, int width) {
        return IntStream.range(0, width).mapToObj(column -> of(rows, column)).toList();
    }

    private static ColumnLook of(List<TableRow> rows, int column) {
        List<String> values = rows.stream()
                .map(row -> row.cell(column))
                .filter(value -> !Spelling.isNoValue(value))
                .toList();
        if (mostly(values, value -> value.matches("1\\d{9}") || (value.contains(":") && Dates.isDate(value)))) {
            return TIME;
        }
        if (mostly(values, value -> value.matches("[\\w/:]+=.*"))) {
            return RESOURCES;
        }
        return mostly(values, A_DURATION.asMatchPredicate())
                ? DURATION
                : mostly(values, A_STATE.asMatchPredicate()) ? STATE : OTHER;
    }

    private static boolean mostly(List<String> values, Predicate<String> test) {
        return TableRow.share(values, test) > 0.8;
    }
}
