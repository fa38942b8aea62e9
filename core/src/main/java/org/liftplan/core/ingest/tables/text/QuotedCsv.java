package org.liftplan.core.ingest.tables.text;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.function.Predicate;
import org.liftplan.core.ingest.tables.mapping.CellTable;
import org.liftplan.core.ingest.tables.mapping.TableHeader;
import org.liftplan.core.ingest.tables.mapping.TableRow;
import org.liftplan.core.ingest.tables.mapping.Tabular;
import org.liftplan.core.support.Encoding;
import org.liftplan.core.task.Refusal;

/** Real CSV, in which a value that holds the delimiter is quoted. */
final class QuotedCsv {
    private QuotedCsv() {}

    static Tabular open(String file, String head, String delimiter, InputStream in) {
        List<TableRow> first = firstRows(head, delimiter);
        CellTable.Scan all = taker -> {
            try {
                scan(Encoding.textReader(in), delimiter, taker);
            } catch (UncheckedIOException failure) {
                throw Objects.requireNonNull(failure.getCause());
            } catch (CsvParseException failure) {
                Throwable cause = failure.getCause();
                String advice = " is not valid CSV. Check for a quote that is not closed. ";
                throw cause instanceof CancellationException || cause instanceof Refusal
                        ? (RuntimeException) cause
                        : new Refusal(file + advice + failure.getMessage() + ".", failure);
            }
        };
        return new CellTable(
                "CSV, separated by " + TextTables.named(delimiter), TableHeader.of(first), first, all, false);
    }

    /** Up to any damage, which the full reading reports. */
    static List<TableRow> firstRows(String head, String delimiter) {
        List<TableRow> rows = new ArrayList<>();
        try {
            scan(new StringReader(head), delimiter, row -> rows.add(row) && rows.size() < CellTable.SAMPLE_ROWS);
            return rows;
        } catch (CsvParseException damage) {
            return rows;
        }
    }

    private static void scan(Reader text, String delimiter, Predicate<TableRow> taker) {
        CsvReader<CsvRecord> records = CsvReader.builder()
                .fieldSeparator(delimiter)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                .allowUnclosedQuote(true)
                .trimWhitespacesAroundQuotes(true)
                .ofCsvRecord(text);
        for (CsvRecord record : records) {
            if (!taker.test(new TableRow(
                    record.getStartingLineNumber(),
                    record.getFields().stream().map(String::strip).toList()))) {
                return;
            }
        }
    }
}
