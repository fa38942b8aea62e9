package org.liftplan.core.ingest.tables.mapping;

import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.liftplan.core.ingest.jobs.rows.Amounts;
import org.liftplan.core.ingest.jobs.rows.Cell;
import org.liftplan.core.ingest.jobs.rows.Timestamps;
import org.liftplan.core.ingest.mapping.ColumnMapping;
import org.liftplan.core.ingest.mapping.Meaning;
import org.liftplan.core.ingest.mapping.Notation;
import org.liftplan.core.ingest.tables.values.BadValue;
import org.liftplan.core.ingest.tables.values.Spelling;

/** Infers from its values the unit of a column of durations, and whether it holds run times or time limits. */
final class Durations {
    private static final int SLACK_SECONDS = 120;
    private static final double NEARLY_ALL = 0.9;
    private static final int ROWS_TO_DOUBT_PLAIN_HOURS = 10;
    private static final List<Notation> UNITS = Meaning.RUN_TIME.notations();

    private Durations() {}

    /** The duration in a row, and the seconds from that row's start to its end. */
    record Comparison(long line, double seconds, double span) {

        /** Empty if a value is missing, or the run was too short to tell anything. */
        static Optional<Comparison> of(long line, Cell duration, Cell start, Cell end) {
            Timestamps times = new Timestamps(ZoneOffset.UTC);
            long from = times.read(start);
            long span = times.read(end) - from;
            double seconds = Amounts.duration(duration);
            return from > 0 && span > SLACK_SECONDS && seconds > 0
                    ? Optional.of(new Comparison(line, seconds, (double) span))
                    : Optional.empty();
        }

        boolean isFar() {
            return Math.abs(seconds - span) > SLACK_SECONDS + 0.25 * span;
        }

        boolean isClose() {
            return Math.abs(seconds - span) <= SLACK_SECONDS;
        }
    }

    static boolean hasDates(ColumnMapping mapping) {
        return Stream.of(Meaning.START, Meaning.END)
                .map(mapping::columnOf)
                .allMatch(column -> column >= 0 && mapping.columns().get(column).notation() != Notation.NO_DATE);
    }

    /** The run times of some rows against their dates. */
    static List<Comparison> compare(ColumnMapping mapping, List<TableRow> rows) {
        Spelling spelling = new Spelling(mapping.decimalMark());
        return !hasDates(mapping) || !mapping.hasAny(Meaning.RUN_TIME)
                ? List.of()
                : rows.stream()
                        .flatMap(row -> Comparison.of(
                                row.line(),
                                spelled(spelling, mapping, row, Meaning.RUN_TIME),
                                spelled(spelling, mapping, row, Meaning.START),
                                spelled(spelling, mapping, row, Meaning.END))
                                .stream())
                        .toList();
    }

    /** Gives run times that lack a unit the one in which they agree with the dates, if there is one. */
    static ColumnMapping withUnitFromDates(ColumnMapping mapping, List<TableRow> rows) {
        int column = mapping.columnOf(Meaning.RUN_TIME);
        if (column < 0 || mapping.columns().get(column).notation() != Notation.AUTOMATIC) {
            return mapping;
        }
        Spelling spelling = new Spelling(mapping.decimalMark());
        List<TableRow> bare = rows.stream()
                .filter(row -> !Spelling.isNoValue(row.cell(column))
                        && spelled(spelling, mapping, row, Meaning.RUN_TIME).isEmpty())
                .toList();
        List<ColumnMapping> agreeing = UNITS.stream()
                .map(unit -> mapping.withNotation(column, unit))
                .filter(tried -> nearlyAll(compare(tried, bare), row -> !row.isFar()))
                .toList();
        return agreeing.size() == 1 ? agreeing.get(0) : mapping;
    }

    /**
     * What a column such as Walltime holds, which the mapping takes for the run time. It is {@link Meaning#NOT_USED}
     * where the values do not show.
     */
    static Meaning ofWalltime(ColumnMapping mapping, List<TableRow> rows) {
        List<Comparison> compared = compare(mapping, rows);
        Spelling spelling = new Spelling(mapping.decimalMark());
        List<Double> seconds = rows.stream()
                .map(row -> Amounts.duration(spelled(spelling, mapping, row, Meaning.RUN_TIME)))
                .filter(value -> value > 0)
                .toList();
        if (looksMeasured(seconds) || (!compared.isEmpty() && compared.stream().allMatch(Comparison::isClose))) {
            return Meaning.RUN_TIME;
        }
        if (hasDates(mapping)) {
            boolean limit = !mapping.hasAny(Meaning.TIME_LIMIT)
                    && nearlyAll(compared, row -> row.isClose() || row.seconds() > row.span());
            return limit ? Meaning.TIME_LIMIT : Meaning.NOT_USED;
        }
        // A short list of whole hours is what anyone would type, so Hours is doubted only when there are many.
        String heading = mapping.column(Meaning.RUN_TIME).name();
        boolean typed = !Headings.key(heading).startsWith("wall") && rows.size() < ROWS_TO_DOUBT_PLAIN_HOURS;
        return mapping.hasAny(Meaning.TIME_LIMIT) || typed ? Meaning.RUN_TIME : Meaning.NOT_USED;
    }

    /** People ask for round times, and for the same ones again. Measured times are seldom either. */
    static boolean looksMeasured(List<Double> seconds) {
        List<Double> odd =
                seconds.stream().filter(value -> !isRound(Math.round(value))).toList();
        long different = odd.stream().distinct().count();
        return 2 * odd.size() > seconds.size() && (2 * different > odd.size() || different >= 20);
    }

    /** Such as 30:00, or 23:59:59 and 23:59:00, which stay just under a queue's limit. */
    private static boolean isRound(long seconds) {
        return seconds % 300 == 0 || (seconds + 1) % 300 == 0 || (seconds + 60) % 3600 == 0;
    }

    private static boolean nearlyAll(List<Comparison> rows, Predicate<Comparison> test) {
        return !rows.isEmpty() && rows.stream().filter(test).count() >= NEARLY_ALL * rows.size();
    }

    private static Cell spelled(Spelling spelling, ColumnMapping mapping, TableRow row, Meaning meaning) {
        int column = mapping.columnOf(meaning);
        try {
            return Cell.of(spelling.of(mapping.columns().get(column), row.cell(column)));
        } catch (BadValue bad) {
            return new Cell();
        }
    }
}
