package org.liftplan.core.ingest.tables.sheets;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import javax.xml.parsers.ParserConfigurationException;
import org.apache.poi.openxml4j.exceptions.OpenXML4JException;
import org.apache.poi.openxml4j.opc.OPCPackage;
import org.apache.poi.openxml4j.opc.PackageAccess;
import org.apache.poi.openxml4j.opc.PackagePart;
import org.apache.poi.ss.usermodel.Comment;
import org.apache.poi.ss.util.CellReference;
import org.apache.poi.util.XMLHelper;
import org.apache.poi.xssf.eventusermodel.ReadOnlySharedStringsTable;
import org.apache.poi.xssf.eventusermodel.XSSFReader;
import org.apache.poi.xssf.eventusermodel.XSSFSheetXMLHandler;
import org.apache.poi.xssf.model.SharedStrings;
import org.apache.poi.xssf.model.StylesTable;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.ingest.tables.mapping.CellTable;
import org.liftplan.core.ingest.tables.mapping.TableHeader;
import org.liftplan.core.ingest.tables.mapping.TableRow;
import org.liftplan.core.ingest.tables.mapping.Tabular;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.XMLReader;

/** An open .xlsx file. Rows are streamed; only its shared texts are held in memory. */
public final class Worksheets implements AutoCloseable {
    private static final Pattern FROM_1904 = Pattern.compile("date1904=[\"'](1|true)");

    private final OPCPackage workbook;
    private final Map<String, PackagePart> sheets = new LinkedHashMap<>();
    private final SharedStrings strings;
    private final StylesTable styles;
    private final ExactValues values;
    private final boolean ownReport;

    private Worksheets(OPCPackage workbook) throws IOException, OpenXML4JException, SAXException {
        this.workbook = workbook;
        ownReport =
                workbook.getPackageProperties().getCreatorProperty().orElse("").equals("Liftplan");
        XSSFReader reader = new XSSFReader(workbook);
        strings = new ReadOnlySharedStringsTable(workbook, false);
        styles = Objects.requireNonNullElseGet(reader.getStylesTable(), StylesTable::new);
        try (InputStream settings = reader.getWorkbookData()) {
            values = new ExactValues(FROM_1904
                    .matcher(new String(settings.readAllBytes(), UTF_8))
                    .find());
        }
        for (XSSFReader.SheetIterator each = reader.getSheetIterator(); each.hasNext(); ) {
            each.next().close();
            sheets.put(each.getSheetName(), each.getSheetPart());
        }
    }

    public static Worksheets open(Path file) throws IOException {
        OPCPackage workbook = null;
        try {
            workbook = OPCPackage.open(file.toFile(), PackageAccess.READ);
            return new Worksheets(workbook);
        } catch (OpenXML4JException | SAXException | RuntimeException damage) {
            if (workbook != null) {
                workbook.revert();
            }
            throw damaged(damage);
        }
    }

    public boolean isOwnReport() {
        return ownReport;
    }

    public List<String> names() {
        return List.copyOf(sheets.keySet());
    }

    /** {@code eachRow} is run as the sheet is read, and may throw to cancel. */
    public Tabular table(String name, Runnable eachRow) throws IOException {
        CellTable.Scan all = taker -> scan(Objects.requireNonNull(sheets.get(name)), row -> {
            eachRow.run();
            return taker.test(row);
        });
        List<TableRow> first = CellTable.firstOf(all);
        TableHeader header = TableHeader.of(first);
        int widest = first.stream().mapToInt(row -> row.cells().size()).max().orElse(0);
        return new CellTable(
                "Excel sheet", header.hasHeader() ? header : new TableHeader(List.of(), widest, 0), first, all, true);
    }

    @Override
    public void close() {
        workbook.revert();
    }

    private void scan(PackagePart sheet, Predicate<TableRow> taker) throws IOException {
        try (InputStream xml = sheet.getInputStream()) {
            XMLReader parser = XMLHelper.newXMLReader();
            Cells cells = new Cells(taker, new ArrayList<>());
            parser.setContentHandler(new XSSFSheetXMLHandler(styles, strings, cells, values, false));
            parser.parse(new InputSource(xml));
        } catch (Enough enough) {
            return;
        } catch (SAXException
                | ParserConfigurationException
                | IllegalArgumentException
                | IndexOutOfBoundsException
                | IllegalStateException damage) {
            if (damage instanceof CancellationException cancelled) {
                throw cancelled;
            }
            throw damaged(damage);
        }
    }

    private static IOException damaged(Exception cause) {
        return new IOException(
                "the workbook is damaged, or is not an ordinary .xlsx file. Save it again, or save it as CSV", cause);
    }

    /** The only way to stop a SAX parser. */
    private static final class Enough extends RuntimeException {}

    private record Cells(Predicate<TableRow> taker, List<String> cells)
            implements XSSFSheetXMLHandler.SheetContentsHandler {

        @Override
        public void startRow(int index) {
            cells.clear();
        }

        @Override
        public void cell(@Nullable String reference, @Nullable String value, @Nullable Comment comment) {
            int column = reference == null ? cells.size() : new CellReference(reference).getCol();
            while (cells.size() < column) {
                cells.add("");
            }
            cells.add(value == null ? "" : value.strip());
        }

        @Override
        public void endRow(int index) {
            if (!taker.test(new TableRow(index + 1L, List.copyOf(cells)))) {
                throw new Enough();
            }
        }
    }
}
