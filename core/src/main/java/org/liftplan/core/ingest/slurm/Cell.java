package org.liftplan.core.ingest.slurm;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.liftplan.core.workload.Column;
import org.liftplan.core.workload.SegmentBuilder;

/** A movable window on the bytes of one value, so that reading a row allocates nothing. */
final class Cell {
    private byte[] bytes = new byte[0];
    private int from;
    private int to;

    static Cell of(String text) {
        byte[] utf8 = text.getBytes(UTF_8);
        return new Cell().set(utf8, 0, utf8.length);
    }

    /** Moves the window, leaving out spaces around the value. */
    Cell set(byte[] source, int start, int end) {
        bytes = source;
        from = start;
        to = end;
        while (from < to && bytes[from] == ' ') {
            from++;
        }
        while (from < to && bytes[to - 1] == ' ') {
            to--;
        }
        return this;
    }

    /** Moves the window to a part of another cell. */
    Cell set(Cell whole, int start, int end) {
        return set(whole.bytes, whole.from + start, whole.from + end);
    }

    int length() {
        return to - from;
    }

    boolean isEmpty() {
        return from == to;
    }

    /** The byte at an index, or 0 past either end. */
    int at(int index) {
        return index >= 0 && index < to - from ? bytes[from + index] : 0;
    }

    int last() {
        return at(length() - 1);
    }

    boolean isDigit(int index) {
        return at(index) >= '0' && at(index) <= '9';
    }

    /** The index after the digits that begin at {@code start}. */
    int skipDigits(int start) {
        int index = start;
        while (isDigit(index)) {
            index++;
        }
        return index;
    }

    /** The number in a stretch that holds only digits, at most 18 of them. */
    long digits(int start, int end) {
        long value = 0;
        for (int i = from + start; i < from + end; i++) {
            value = value * 10 + (bytes[i] - '0');
        }
        return value;
    }

    /** The index of a character, or the length when it is not there. */
    int find(char wanted, int start) {
        int index = from + start;
        while (index < to && bytes[index] != wanted) {
            index++;
        }
        return index - from;
    }

    boolean contains(char wanted) {
        return find(wanted, 0) < length();
    }

    boolean startsWith(String ascii) {
        if (ascii.length() > length()) {
            return false;
        }
        for (int i = 0; i < ascii.length(); i++) {
            if (bytes[from + i] != ascii.charAt(i)) {
                return false;
            }
        }
        return true;
    }

    boolean is(String ascii) {
        return ascii.length() == length() && startsWith(ascii);
    }

    void copyTo(SegmentBuilder records, Column column) {
        records.set(column, bytes, from, to);
    }

    @Override
    public String toString() {
        return new String(bytes, from, length(), UTF_8);
    }
}
