package org.liftplan.app.cli.kit;

import java.math.BigDecimal;
import java.math.MathContext;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Numbers and dates in tables. They are the same in every locale, like the messages beside them. */
public final class Figures {
    public static final String UNKNOWN = "unknown";

    private Figures() {}

    public static String usd(double amount) {
        double size = Math.abs(amount);
        return (amount < 0 ? "-" : "")
                + (size > 0 && size < 0.005 ? "<$0.01" : String.format(Locale.ROOT, "$%,.2f", size));
    }

    public static String usdOrDash(@Nullable Double amount) {
        return amount == null ? "-" : usd(amount);
    }

    /** The price of an hour. */
    public static String fineUsd(double amount) {
        return String.format(Locale.ROOT, "$%,.4f", amount);
    }

    /** A rate, or the cost of one job, in enough digits to be checked by hand. */
    public static String exactUsd(double amount) {
        return "$" + exact(amount);
    }

    public static String exact(double value) {
        return BigDecimal.valueOf(value)
                .round(new MathContext(8))
                .stripTrailingZeros()
                .toPlainString();
    }

    public static String count(long number) {
        return String.format(Locale.ROOT, "%,d", number);
    }

    public static String time(Instant time, ZoneId zone) {
        return DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm", Locale.ROOT).format(time.atZone(zone));
    }
}
