package org.liftplan.core.report.excel.cells;

import java.util.HexFormat;
import org.apache.poi.ss.usermodel.BorderStyle;
import org.apache.poi.ss.usermodel.CellStyle;
import org.apache.poi.ss.usermodel.FillPatternType;
import org.apache.poi.ss.usermodel.HorizontalAlignment;
import org.apache.poi.ss.usermodel.VerticalAlignment;
import org.apache.poi.xssf.usermodel.XSSFCellStyle;
import org.apache.poi.xssf.usermodel.XSSFColor;
import org.apache.poi.xssf.usermodel.XSSFFont;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;

/** How a cell is shown: what it holds, and what part it plays on its sheet. */
public record CellLook(Format format, Role role) {
    public static final CellLook TEXT = Format.TEXT.as(Role.PLAIN);
    public static final CellLook MONEY = Format.MONEY.as(Role.PLAIN);
    public static final CellLook PRICE = Format.PRICE.as(Role.PLAIN);
    public static final CellLook QUANTITY = Format.QUANTITY.as(Role.PLAIN);
    public static final CellLook COUNT = Format.COUNT.as(Role.PLAIN);
    public static final CellLook TOTAL = Format.MONEY.as(Role.TOTAL);
    public static final CellLook TOTAL_TEXT = Format.TEXT.as(Role.TOTAL);

    public enum Format {
        TEXT("General"),
        PARAGRAPH("General"),
        /** Text in a column of figures. */
        CAPTION("General"),
        RANK("0"),
        MONEY("\"$\"#,##0.00;-\"$\"#,##0.00"),
        DOLLARS("\"$\"#,##0;-\"$\"#,##0"),
        FACTOR("0.0000"),
        PRICE("\"$\"#,##0.00000000"),
        QUANTITY("#,##0.00"),
        COUNT("#,##0"),
        PERCENT("0.0%"),
        DISCOUNT("0.00%"),
        TIME("yyyy\\-mm\\-dd\\ hh:mm");

        private final String code;

        Format(String code) {
            this.code = code;
        }

        public CellLook as(Role role) {
            return new CellLook(this, role);
        }
    }

    /** Blue on yellow marks an input, as in financial models. */
    public enum Role {
        PLAIN(11, false, "1f2933", ""),
        TITLE(16, true, "12395b", ""),
        HEADING(12, true, "12395b", ""),
        NOTE(10, false, "596573", ""),
        ALERT(11, true, "b23c00", ""),
        LINK(11, false, "0563c1", ""),
        HEADER(11, true, "ffffff", "12395b"),
        SIDE_HEADER(10, false, "ffffff", "596573"),
        TOTAL(11, true, "1f2933", "e6eef5"),
        INPUT(11, false, "0000ff", "fff9db");

        private final int points;
        private final boolean bold;
        private final String ink;
        private final String fill;

        Role(int points, boolean bold, String ink, String fill) {
            this.points = points;
            this.bold = bold;
            this.ink = ink;
            this.fill = fill;
        }
    }

    CellStyle create(XSSFWorkbook workbook) {
        XSSFFont font = workbook.createFont();
        font.setFontHeightInPoints((short) role.points);
        font.setBold(role.bold);
        font.setColor(colour(role.ink));
        XSSFCellStyle style = workbook.createCellStyle();
        style.setFont(font);
        style.setDataFormat(workbook.createDataFormat().getFormat(format.code));
        if (!role.fill.isEmpty()) {
            style.setFillForegroundColor(colour(role.fill));
            style.setFillPattern(FillPatternType.SOLID_FOREGROUND);
        }
        boolean header = role == Role.HEADER || role == Role.SIDE_HEADER;
        style.setWrapText(header || format == Format.PARAGRAPH || format == Format.CAPTION);
        style.setVerticalAlignment(VerticalAlignment.TOP);
        boolean left =
                format == Format.TEXT || format == Format.PARAGRAPH || format == Format.RANK || format == Format.TIME;
        style.setAlignment(left ? HorizontalAlignment.LEFT : HorizontalAlignment.RIGHT);
        style.setIndention((short) (left ? 1 : 0));
        if (role == Role.INPUT) {
            style.setBorderBottom(BorderStyle.HAIR);
        }
        return style;
    }

    /** The file format wants an opacity before the red, green and blue. */
    private static XSSFColor colour(String hex) {
        return new XSSFColor(HexFormat.of().parseHex("ff" + hex));
    }
}
