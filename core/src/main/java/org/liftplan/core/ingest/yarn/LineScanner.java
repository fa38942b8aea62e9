package org.liftplan.core.ingest.yarn;

import static org.liftplan.core.workload.yarn.Application.UNKNOWN;

/** Picks values out of a line. Regular expressions are several times too slow for logs of gigabytes. */
public final class LineScanner {
    /** In 2001. A smaller number is not a time in epoch milliseconds. */
    public static final long EARLIEST_MILLIS = 1_000_000_000_000L;

    private static final int MOST_DIGITS = 18;
    private static final int SEQUENCE_DIGITS = 4;

    private LineScanner() {}

    /** The number that begins at {@code from}, or else {@code UNKNOWN}. */
    public static long number(String line, int from) {
        long value = 0;
        int at = from;
        for (; isDigit(line, at); at++) {
            value = value * 10 + line.charAt(at) - '0';
        }
        return at == from || at - from > MOST_DIGITS ? UNKNOWN : value;
    }

    /** The number that follows a label and any spaces, or else {@code UNKNOWN}. */
    public static long numberAfter(String line, String label, int from) {
        int at = line.indexOf(label, from);
        if (at < 0) {
            return UNKNOWN;
        }
        at += label.length();
        while (at < line.length() && line.charAt(at) == ' ') {
            at++;
        }
        return number(line, at);
    }

    /** The number that is the whole of a text, or else {@code UNKNOWN}. */
    public static long whole(String text) {
        return endOfDigits(text, 0) == text.length() ? number(text, 0) : UNKNOWN;
    }

    public static boolean isDigit(String line, int at) {
        return at >= 0 && at < line.length() && line.charAt(at) >= '0' && line.charAt(at) <= '9';
    }

    public static boolean isAt(String line, int at, char wanted) {
        return at >= 0 && at < line.length() && line.charAt(at) == wanted;
    }

    public static int endOfDigits(String line, int from) {
        int at = from;
        while (isDigit(line, at)) {
            at++;
        }
        return at;
    }

    /** Where an application's key, such as the 1700000000000_0001 in all its ids, ends; -1 if none begins at {@code from}. */
    public static int endOfKey(String line, int from) {
        int gap = endOfDigits(line, from);
        int end = endOfDigits(line, gap + 1);
        return gap > from && isAt(line, gap, '_') && end - gap > SEQUENCE_DIGITS ? end : -1;
    }

    public static boolean isBefore(String line, int at, String words) {
        return line.startsWith(words, at - words.length());
    }

    /** The word that follows a label, or else nothing. A shipper may have closed the line with a quote, or made a tab #011. */
    public static String wordAfter(String line, String label, int from) {
        int start = line.indexOf(label, from);
        if (start < 0) {
            return "";
        }
        start += label.length();
        int end = start;
        while (end < line.length() && line.charAt(end) > ' ' && ",\"#(".indexOf(line.charAt(end)) < 0) {
            end++;
        }
        return ByteLines.decoded(line.substring(start, end));
    }
}
