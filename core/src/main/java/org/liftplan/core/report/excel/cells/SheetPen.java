package org.liftplan.core.report.excel.cells;

import java.io.IOException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.List;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.poi.common.usermodel.HyperlinkType;
import org.apache.poi.ss.SpreadsheetVersion;
import org.apache.poi.ss.usermodel.Cell;
import org.apache.poi.ss.usermodel.DataValidation;
import org.apache.poi.ss.usermodel.DataValidationConstraint.OperatorType;
import org.apache.poi.ss.usermodel.DataValidationHelper;
import org.apache.poi.ss.usermodel.Hyperlink;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.ss.usermodel.Workbook;
import org.apache.poi.ss.util.CellRangeAddress;
import org.apache.poi.ss.util.CellRangeAddressList;
import org.apache.poi.ss.util.CellReference;
import org.apache.poi.ss.util.NumberToTextConverter;
import org.apache.poi.util.Units;
import org.apache.poi.xssf.streaming.SXSSFSheet;
import org.apache.poi.xssf.usermodel.XSSFDrawing;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.report.Logo;
import org.liftplan.core.report.excel.cells.CellLook.Format;
import org.liftplan.core.report.excel.cells.CellLook.Role;
import org.liftplan.core.support.Spreadsheets;

/**
 * Writes one streamed sheet, cell by cell and from the top. Rows are numbered from 1, as in formulas, and columns from 0.
 * A table has a title, a note, its totals and its header in the first four rows, which stay in view.
 */
public final class SheetPen {
    public static final int TOTALS_ROW = 3;
    public static final int FIRST_ROW = 5;

    /** Columns are measured in 256ths of a digit, and the average letter is narrower. */
    private static final int WIDTH_OF_A_LETTER = 230;

    private static final float LINE_POINTS = 15;
    private static final float TITLE_POINTS = 26;
    private static final float LOGO_POINTS_ACROSS = 96;
    private static final float LOGO_POINTS_DOWN = 38;
    private static final float HIGHEST_ROW_POINTS = 409;

    /** Excel would read this in a name as the code of one character. */
    private static final Pattern ESCAPE = Pattern.compile("_(?=x\\p{XDigit}{4}_)");

    private final WorkbookContext context;
    private final SXSSFSheet sheet;
    private Row row;
    private int column;

    /** A column of a table, whose width is in characters. */
    public record Head(String title, int width, CellLook look) {
        public static Head text(String title, int width) {
            return new Head(title, width, Format.TEXT.as(Role.HEADER));
        }

        /** Wide enough for its names, within reason. */
        public static Head text(String title, Stream<String> names) {
            int widest = names.mapToInt(SheetPen::width).max().orElse(0);
            return text(title, Math.min(60, Math.max(title.length() + 6, widest + 4)));
        }

        public static Head figure(String title) {
            return new Head(title, 18, Format.CAPTION.as(Role.HEADER));
        }
    }

    SheetPen(WorkbookContext context, SXSSFSheet sheet) {
        this.context = context;
        this.sheet = sheet;
        row = sheet.createRow(0);
        sheet.setDisplayGridlines(false);
        sheet.setFitToPage(true);
        sheet.getPrintSetup().setLandscape(true);
        sheet.getPrintSetup().setFitHeight((short) 0);
        sheet.getFooter().setLeft("&A");
        sheet.getFooter().setRight("Page &P of &N");
    }

    public SXSSFSheet sheet() {
        return sheet;
    }

    public int row() {
        return row.getRowNum() + 1;
    }

    public SheetPen next() {
        row = sheet.createRow(row.getRowNum() + 1);
        column = 0;
        return this;
    }

    public SheetPen skip(int columns) {
        column += columns;
        return this;
    }

    /** Fills the first two rows, and moves to that of the totals. */
    public SheetPen title(String title, String note) {
        row.setHeightInPoints(TITLE_POINTS);
        return text(title, Format.TEXT.as(Role.TITLE))
                .next()
                .text(note, Format.TEXT.as(Role.NOTE))
                .next();
    }

    /** Starts to declare the sheet's table, which follows its {@link #title}. */
    public <T> SheetTable<T> columnsOf(int rows, IntFunction<T> rowAt) {
        return new SheetTable<>(this, rows, rowAt);
    }

    public <T> SheetTable<T> columnsOf(List<T> rows) {
        return columnsOf(rows.size(), rows::get);
    }

    public void widths(List<Head> heads) {
        for (int i = 0; i < heads.size(); i++) {
            sheet.setColumnWidth(i, heads.get(i).width() * 256);
        }
    }

    /** Starts a table of so many rows on the next row, with filters, and keeps its header and first columns in view. */
    public void table(List<Head> heads, int rows, int frozenColumns) {
        next();
        widths(heads);
        heads.forEach(head -> text(head.title(), head.look()));
        // The spare line is for the filter buttons, which would hide the ends of titles.
        row.setHeightInPoints(row.getHeightInPoints() + LINE_POINTS);
        sheet.createFreezePane(frozenColumns, row());
        sheet.setAutoFilter(new CellRangeAddress(row() - 1, row() - 1 + rows, 0, heads.size() - 1));
        sheet.setRepeatingRows(new CellRangeAddress(row() - 1, row() - 1, -1, -1));
        sheet.setDisplayGridlines(true);
    }

    public SheetPen text(String text) {
        return text(text, CellLook.TEXT);
    }

    public SheetPen text(String text, CellLook look) {
        String safe = text.contains("_x") ? ESCAPE.matcher(text).replaceAll("_x005F_") : text;
        Cell cell = row.createCell(column++);
        cell.setCellStyle(context.style(look, Spreadsheets.looksLikeFormula(text)));
        if (!text.isEmpty()) {
            cell.setCellValue(
                    safe.substring(0, Math.min(safe.length(), SpreadsheetVersion.EXCEL2007.getMaxTextLength())));
        }
        if (cell.getCellStyle().getWrapText()) {
            fit(text, column - 1, column - 1);
        }
        return this;
    }

    /** Text that wraps over the rest of a row's first columns. */
    public SheetPen paragraph(String text, Role role, int columns) {
        int first = column;
        text(text, Format.PARAGRAPH.as(role));
        return span(text, first, columns);
    }

    /** A paragraph that is empty until a condition holds. */
    public SheetPen alert(String condition, String text, int columns) {
        sentence("IF(" + condition + ",\"" + text + "\",\"\")", "", Role.ALERT, columns);
        fit(text, column - 1, columns - 1);
        return this;
    }

    /** A paragraph that a formula words. {@code text} is what it gives before any edit. */
    public SheetPen sentence(String formula, String text, Role role, int columns) {
        Cell cell = cell(Format.PARAGRAPH.as(role));
        cell.setCellFormula(formula);
        cell.setCellValue(text);
        return span(text, column - 1, columns);
    }

    /** Lets some cells of a column take only the numbers within bounds. */
    public void allow(int inColumn, int fromRow, int rows, double least, double most, String remedy) {
        CellRangeAddressList cells =
                new CellRangeAddressList(fromRow - 1, fromRow - 2 + Math.max(1, rows), inColumn, inColumn);
        DataValidationHelper helper = sheet.getDataValidationHelper();
        DataValidation validation = helper.createValidation(
                helper.createDecimalConstraint(
                        OperatorType.BETWEEN, NumberToTextConverter.toText(least), NumberToTextConverter.toText(most)),
                cells);
        validation.createErrorBox("Out of range", remedy);
        validation.setShowErrorBox(true);
        sheet.addValidationData(validation);
    }

    /** Puts a logo at the top of a column, where it is no taller than the rows of the {@link #title}. */
    public void logo(Logo logo, int inColumn) throws IOException {
        sheet.createDrawingPatriarch();
        XSSFDrawing drawing = sheet.getDrawingPatriarch();
        double emus = Units.EMU_PER_POINT * logo.scaleToFit(LOGO_POINTS_ACROSS, LOGO_POINTS_DOWN);
        int right = (int) (emus * logo.pixels().getWidth());
        double bottom = emus * logo.pixels().getHeight();
        int row = bottom <= Units.toEMU(TITLE_POINTS) ? 0 : 1;
        int intoRow = (int) bottom - row * Units.toEMU(TITLE_POINTS);
        drawing.createPicture(
                drawing.createAnchor(0, 0, right, intoRow, inColumn, 0, inColumn, row),
                sheet.getWorkbook().addPicture(logo.png(), Workbook.PICTURE_TYPE_PNG));
    }

    public SheetPen link(String sheetName) {
        Hyperlink link = sheet.getWorkbook().getCreationHelper().createHyperlink(HyperlinkType.DOCUMENT);
        link.setAddress(on(sheetName, "A1"));
        text(sheetName, Format.TEXT.as(Role.LINK));
        row.getCell(column - 1).setHyperlink(link);
        return this;
    }

    /** NaN leaves the cell empty, here and in a formula. */
    public SheetPen number(double value, CellLook look) {
        if (Double.isNaN(value)) {
            return skip(1);
        }
        cell(look).setCellValue(value);
        return this;
    }

    public SheetPen time(@Nullable Instant time, ZoneId zone) {
        if (time == null) {
            return skip(1);
        }
        cell(Format.TIME.as(Role.PLAIN)).setCellValue(LocalDateTime.ofInstant(time, zone));
        return this;
    }

    /** The value is stored beside the formula, for previews and other readers that calculate nothing. */
    public SheetPen formula(String formula, double value, CellLook look) {
        if (Double.isNaN(value)) {
            return skip(1);
        }
        Cell cell = cell(look);
        cell.setCellFormula(formula);
        cell.setCellValue(value + 0.0);
        return this;
    }

    /** The cell that will be written next, for a formula on any sheet. */
    public String here() {
        return on(sheet.getSheetName(), fixed(column, row()));
    }

    /** A cell of the current row. */
    public String at(int otherColumn) {
        return letter(otherColumn) + row();
    }

    public static String letter(int column) {
        return CellReference.convertNumToColString(column);
    }

    public static String fixed(int column, int row) {
        return "$" + letter(column) + "$" + row;
    }

    /** No sheet's name comes from a user, so none needs escaping. */
    public static String on(String sheetName, String reference) {
        return "'" + sheetName + "'!" + reference;
    }

    private Cell cell(CellLook look) {
        Cell cell = row.createCell(column++);
        cell.setCellStyle(context.style(look, false));
        return cell;
    }

    private SheetPen span(String text, int first, int columns) {
        sheet.addMergedRegionUnsafe(new CellRangeAddress(row() - 1, row() - 1, first, columns - 1));
        row.setHeightInPoints(LINE_POINTS);
        fit(text, first, columns - 1);
        return this;
    }

    /** Excel does not size merged rows by itself, and previews size none. */
    private void fit(String text, int first, int last) {
        int room = Math.max(
                1, IntStream.rangeClosed(first, last).map(sheet::getColumnWidth).sum() / WIDTH_OF_A_LETTER - 2);
        int lines = 1;
        int used = -1;
        for (String word : text.split(" ", -1)) {
            used += 1 + width(word);
            if (used > room) {
                lines += 1 + width(word) / (room + 1);
                used = width(word) % (room + 1);
            }
        }
        row.setHeightInPoints(
                Math.min(HIGHEST_ROW_POINTS - LINE_POINTS, Math.max(row.getHeightInPoints(), lines * LINE_POINTS)));
    }

    /** East Asian letters take the room of two. */
    private static int width(String text) {
        return text.codePoints().map(letter -> letter >= 0x2E80 ? 2 : 1).sum();
    }
}
