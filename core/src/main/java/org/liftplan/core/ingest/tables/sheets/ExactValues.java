package org.liftplan.core.ingest.tables.sheets;

import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import org.apache.poi.ss.usermodel.DataFormatter;
import org.apache.poi.ss.usermodel.DateUtil;

/** A cell's value as it is stored. What the sheet shows is rounded, drops seconds, and wraps durations at 24 hours. */
final class ExactValues extends DataFormatter {
    /** A time of fewer days than this is a duration, since as a date it would be before any cluster. */
    private static final double LONGEST_DURATION_DAYS = 3650;

    private final boolean from1904;

    ExactValues(boolean from1904) {
        super(Locale.ROOT);
        this.from1904 = from1904;
    }

    @Override
    public String formatRawCellContents(double value, int formatIndex, String format, boolean use1904Windowing) {
        if (value < 0 || !DateUtil.isADateFormat(formatIndex, format)) {
            String number = BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
            // Three decimals could be taken for grouped thousands.
            return number.matches("\\d+\\.\\d{3}") ? number + "0" : number;
        }
        if (value < LONGEST_DURATION_DAYS) {
            long seconds = Math.round(value * 86_400);
            return String.format(Locale.ROOT, "%02d:%02d:%02d", seconds / 3600, seconds / 60 % 60, seconds % 60);
        }
        LocalDateTime time = DateUtil.getLocalDateTime(value, from1904, true);
        return (value == Math.rint(value) ? DateTimeFormatter.ISO_LOCAL_DATE : DateTimeFormatter.ISO_LOCAL_DATE_TIME)
                .format(time);
    }
}
