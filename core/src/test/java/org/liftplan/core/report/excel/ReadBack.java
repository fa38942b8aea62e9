package org.liftplan.core.report.excel;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.apache.poi.ss.usermodel.Cell;
import org.apache.poi.ss.usermodel.CellType;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.xssf.usermodel.XSSFFormulaEvaluator;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.liftplan.core.report.Report;
import org.liftplan.core.task.Progress;

/** A written workbook, opened again and read by its labels as a person would. */
record ReadBack(XSSFWorkbook workbook) {
    static ReadBack of(Report report, int jobsPerSheet) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ExcelReport.write(report, out, Progress.NONE, jobsPerSheet);
        return new ReadBack(new XSSFWorkbook(new ByteArrayInputStream(out.toByteArray())));
    }

    static ReadBack of(Report report) throws IOException {
        return of(report, 1000);
    }

    static <T> Stream<T> stream(Iterable<T> all) {
        return StreamSupport.stream(all.spliterator(), false);
    }

    void recalculate() {
        XSSFFormulaEvaluator.evaluateAllFormulaCells(workbook);
    }

    Stream<Cell> cells() {
        return stream(workbook).flatMap(ReadBack::stream).flatMap(ReadBack::stream);
    }

    /** The stored value of every formula that gives a number, by its address. */
    Map<String, Double> results() {
        return cells().filter(cell ->
                        cell.getCellType() == CellType.FORMULA && cell.getCachedFormulaResultType() != CellType.STRING)
                .collect(Collectors.toMap(
                        cell -> cell.getSheet().getSheetName() + "!" + cell.getAddress(), Cell::getNumericCellValue));
    }

    /** The first cell that holds a text. */
    Cell find(String sheet, String text) {
        return stream(workbook.getSheet(sheet))
                .flatMap(ReadBack::stream)
                .filter(cell -> cell.getCellType() == CellType.STRING
                        && cell.getStringCellValue().equals(text))
                .findFirst()
                .orElseThrow(() -> new AssertionError(sheet + " has no " + text));
    }

    /** Where a label's row meets a column of the table's header. */
    Cell cell(String sheet, String label, String header) {
        return find(sheet, label).getRow().getCell(column(sheet, header));
    }

    double usd(String sheet, String label, String header) {
        Cell cell = cell(sheet, label, header);
        assertThat(cell.getCellType()).isEqualTo(CellType.FORMULA);
        return cell.getNumericCellValue();
    }

    List<Cell> down(String sheet, String header) {
        int column = column(sheet, header);
        return stream(workbook.getSheet(sheet))
                .filter(row -> row.getRowNum() > 3)
                .map(row -> row.getCell(column))
                .toList();
    }

    private int column(String sheet, String header) {
        Row headers = workbook.getSheet(sheet).getRow(3);
        return stream(headers)
                .filter(cell -> cell.getStringCellValue().equals(header))
                .findFirst()
                .orElseThrow(() -> new AssertionError(sheet + " has no column " + header))
                .getColumnIndex();
    }
}
