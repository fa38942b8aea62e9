package org.liftplan.app;

import static org.assertj.core.api.Assertions.assertThat;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.NamedCsvRecord;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.apache.poi.ss.usermodel.Cell;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;

/** Reads the period's total back from each kind of report, to the cent. */
public final class ReportTotals {
    private ReportTotals() {}

    public static String text(Path pdf) throws IOException {
        try (PDDocument document = Loader.loadPDF(pdf.toFile())) {
            return new PDFTextStripper().getText(document);
        }
    }

    public static BigDecimal ofPdf(Path pdf) throws IOException {
        Matcher total = Pattern.compile("(?:THE WHOLE PERIOD|THIS HISTORY)\\s+\\$([\\d,.]+)")
                .matcher(text(pdf));
        assertThat(total.find()).isTrue();
        return new BigDecimal(total.group(1).replace(",", ""));
    }

    /** As stored, then as recalculated. */
    public static List<BigDecimal> ofWorkbook(Path xlsx) throws IOException {
        try (InputStream in = Files.newInputStream(xlsx);
                XSSFWorkbook workbook = new XSSFWorkbook(in)) {
            for (Row row : workbook.getSheet("Summary")) {
                if (String.valueOf(row.getCell(0)).equals("The period")) {
                    Cell total = row.getCell(1);
                    return List.of(
                            cents(total.getNumericCellValue()),
                            cents(workbook.getCreationHelper()
                                    .createFormulaEvaluator()
                                    .evaluate(total)
                                    .getNumberValue()));
                }
            }
        }
        throw new AssertionError("The summary has no total");
    }

    public static BigDecimal ofFocus(Path csv) throws IOException {
        try (CsvReader<NamedCsvRecord> rows = CsvReader.builder().ofNamedCsvRecord(csv)) {
            return cents(rows.stream()
                    .mapToDouble(row -> Double.parseDouble(row.getField("BilledCost")))
                    .sum());
        }
    }

    public static BigDecimal cents(double usd) {
        return BigDecimal.valueOf(usd).setScale(2, RoundingMode.HALF_UP);
    }
}
