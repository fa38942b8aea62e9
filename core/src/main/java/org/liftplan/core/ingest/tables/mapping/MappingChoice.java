package org.liftplan.core.ingest.tables.mapping;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.ingest.AnswerNames;
import org.liftplan.core.ingest.Preview;
import org.liftplan.core.ingest.ReadOptions;
import org.liftplan.core.ingest.jobs.rows.Field;
import org.liftplan.core.ingest.jobs.rows.Layout;
import org.liftplan.core.ingest.mapping.Answers;
import org.liftplan.core.ingest.mapping.ColumnMapping;
import org.liftplan.core.ingest.mapping.Meaning;
import org.liftplan.core.ingest.mapping.Notation;
import org.liftplan.core.support.Words;

/**
 * The mapping for a table: from the options, else a saved one, else the header's names, else a proposal.
 *
 * @param misfit why the given or saved list of fields may not be this table's; otherwise null
 */
record MappingChoice(
        ColumnMapping mapping,
        Preview.Origin origin,
        @Nullable Blocker misfit) {
    /** Ends the signature of a mapping in which a heading such as Walltime was settled. A mapping saved without it only assumed that this was the run time. */
    private static final String JUDGED = "+walltime";

    static MappingChoice of(Tabular table, ReadOptions options) {
        TableHeader header = table.header();
        List<TableRow> rows = header.hasHeader() ? List.of() : plainSample(table);
        String signature = signature(header, rows);
        Optional<MappingChoice> known = options.mappings().stream()
                .filter(given -> given.signature().replace(JUDGED, "").equals(signature)
                        || (given.signature().isEmpty() && !header.hasHeader()))
                .findFirst()
                .map(given -> fitted(table, given, signature + (isInDoubt(header) ? JUDGED : ""), rows))
                .or(() -> options.saved().stream()
                        .filter(saved -> saved.signature().replace(JUDGED, "").equals(signature))
                        .max(Comparator.comparing(ColumnMapping::signature))
                        .map(saved -> header.hasHeader()
                                ? new MappingChoice(saved, Preview.Origin.SAVED, null)
                                : recalled(saved, rows, header.width())));
        MappingChoice choice = known.orElseGet(() -> header.hasHeader()
                ? new MappingChoice(Headings.mapping(signature, header.names()), Preview.Origin.HEADER, null)
                : proposed(signature, rows, header.width(), null));
        ColumnMapping answered = options.answers().applyTo(choice.mapping());
        if (choice.origin() == Preview.Origin.HEADER
                && !tellsUsage(answered)
                && options.answers().equals(Answers.NONE)) {
            MappingProposal proposal = MappingProposal.of(
                    plainSample(table),
                    header.width(),
                    column -> Headings.mayBeGuessed(header.names().get(column)));
            ColumnMapping guessed = filledIn(answered, proposal.fields());
            if (tellsUsage(guessed)) {
                return new MappingChoice(guessed, Preview.Origin.PROPOSED, null);
            }
        }
        return new MappingChoice(answered, choice.origin(), choice.misfit());
    }

    /** The same, with a heading such as Walltime read as its values show, unless the user has said what it is. */
    MappingChoice withWalltimeJudged(List<TableRow> rows, Answers answers) {
        int column = mapping.columnOf(Meaning.RUN_TIME);
        boolean assumed = origin == Preview.Origin.HEADER
                || (origin == Preview.Origin.SAVED && !mapping.signature().endsWith(JUDGED));
        if (!assumed
                || column < 0
                || !Headings.mayBeLimit(mapping.columns().get(column).name())) {
            return this;
        }
        ColumnMapping.Entry walltime = mapping.columns().get(column);
        Meaning meaning = answers.tellMeaningOf(walltime.name())
                ? Meaning.RUN_TIME
                : Durations.ofWalltime(MappingInference.settle(mapping, rows), rows);
        ColumnMapping judged = mapping.withMeaning(column, meaning)
                .withNotation(column, meaning == Meaning.NOT_USED ? Notation.AUTOMATIC : walltime.notation());
        return new MappingChoice(
                new ColumnMapping(mapping.signature() + JUDGED, judged.columns(), judged.decimalMark()),
                origin,
                misfit);
    }

    /** The answers that would have the proposal read. */
    String asAnswers(boolean hasHeader, AnswerNames by) {
        if (!hasHeader) {
            return by.columns() + " "
                    + mapping.columns().stream()
                            .map(MappingChoice::fieldName)
                            .filter(name -> !name.isEmpty())
                            .collect(Collectors.joining(","));
        }
        return mapping.columns().stream()
                .filter(entry -> entry.meaning() != Meaning.NOT_USED)
                .map(entry -> by.meaning(entry.name(), entry.meaning()))
                .collect(Collectors.joining(" "));
    }

    /** A column that was mapped by hand keeps the name that it was first given. */
    private static String fieldName(ColumnMapping.Entry entry) {
        if (entry.meaning() == Meaning.NOT_USED) {
            return Headings.isKnown(entry.name()) ? "Unused" : entry.name().replace(" ", "");
        }
        return Headings.nameOf(entry);
    }

    /** Different exports can look alike, so the mapping of an earlier one is used only if this one's values bear it out. */
    private static MappingChoice recalled(ColumnMapping saved, List<TableRow> rows, int width) {
        MappingProposal proposal = MappingProposal.of(rows, width);
        if (saved.columns().size() > width || proposal.contradicts(saved)) {
            return proposed(saved.signature(), rows, width, null);
        }
        MappingChoice likely = new MappingChoice(saved, Preview.Origin.SAVED, null);
        String cause = "It has no header. It looks like a file that was imported before, but its values do not prove"
                + " that it has the same columns.";
        Blocker unproven = new Blocker(cause, by -> "If it does, say so with " + likely.asAnswers(false, by), false);
        return proposal.proves(saved) ? likely : new MappingChoice(saved, Preview.Origin.PROPOSED, unproven);
    }

    private static boolean isInDoubt(TableHeader header) {
        return header.names().stream().anyMatch(Headings::mayBeLimit);
    }

    private static boolean tellsUsage(ColumnMapping mapping) {
        return mapping.hasAny(Meaning.RUN_TIME, Meaning.START, Meaning.CPUS, Meaning.RESOURCES);
    }

    private static MappingChoice fitted(Tabular table, ColumnMapping given, String signature, List<TableRow> rows) {
        int width = table.header().width();
        List<ColumnMapping.Entry> columns = new ArrayList<>(given.columns());
        // sacct -p closes each row with a delimiter.
        if (given.signature().isEmpty()
                && width > columns.size()
                && rows.stream().allMatch(row -> row.cell(width - 1).isEmpty())) {
            columns.add(ColumnMapping.Entry.unused(""));
        }
        if (columns.size() == width || (table.widthIsLoose() && columns.size() < width)) {
            return new MappingChoice(
                    new ColumnMapping(signature, columns, given.decimalMark()), Preview.Origin.OPTIONS, null);
        }
        String fields = Words.count(given.columns().size(), "field");
        String cause = "The list names " + fields + ", but the rows have " + width + " values.";
        Blocker misfit = new Blocker(
                cause, by -> "Give " + by.columns() + " the same list that followed sacct's -o.", width < 3);
        return proposed(signature, rows, width, misfit);
    }

    private static MappingChoice proposed(String signature, List<TableRow> rows, int width, @Nullable Blocker misfit) {
        List<String> fields = MappingProposal.of(rows, width).fields();
        List<String> names = IntStream.range(0, width)
                .mapToObj(column -> fields.get(column).isEmpty() ? "Column " + (column + 1) : fields.get(column))
                .toList();
        return new MappingChoice(Headings.mapping(signature, names), Preview.Origin.PROPOSED, misfit);
    }

    private static ColumnMapping filledIn(ColumnMapping byName, List<String> fields) {
        ColumnMapping mapping = byName;
        List<ColumnMapping.Entry> guesses = Headings.mapping("", fields).columns();
        for (int column = 0; column < guesses.size(); column++) {
            ColumnMapping.Entry guess = guesses.get(column);
            if (mapping.columns().get(column).meaning() == Meaning.NOT_USED && !mapping.hasAny(guess.meaning())) {
                mapping = mapping.withMeaning(column, guess.meaning()).withNotation(column, guess.notation());
            }
        }
        return mapping;
    }

    private static List<TableRow> plainSample(Tabular table) {
        return table.sample(Layout.of(Collections.nCopies(table.header().width(), Field.OTHER))).stream()
                .limit(300)
                .toList();
    }

    private static String signature(TableHeader header, List<TableRow> rows) {
        String shape = header.hasHeader()
                ? "header " + header.names().stream().map(Headings::key).toList()
                : "shape " + ColumnLook.ofEach(rows, header.width());
        return UUID.nameUUIDFromBytes(shape.getBytes(UTF_8)).toString();
    }
}
