package org.liftplan.core.workload;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.Predicate;

/**
 * The distinct texts of a column, as one run of UTF-8 bytes, so that half a million job names are two arrays and not
 * half a million strings. Code 0 is the empty text.
 */
public final class TextPool {
    private final byte[] bytes;
    private final int[] ends;

    /** Takes the arrays over. Text {@code n} ends at {@code ends[n]} and starts where the one before it ends. */
    public TextPool(byte[] bytes, int[] ends) {
        this.bytes = bytes;
        this.ends = ends;
    }

    public int size() {
        return ends.length;
    }

    public String text(int code) {
        return new String(bytes, start(code), length(code), UTF_8);
    }

    public int length(int code) {
        return ends[code] - start(code);
    }

    /** The texts from one code up to another, back to back. */
    public byte[] bytes(int fromCode, int toCode) {
        return Arrays.copyOfRange(bytes, start(fromCode), start(toCode));
    }

    /** Which codes have a text that passes the test. Each text is tested once, however many records have it. */
    public BitSet matching(Predicate<String> test) {
        BitSet codes = new BitSet(size());
        for (int code = 0; code < size(); code++) {
            codes.set(code, test.test(text(code)));
        }
        return codes;
    }

    /** Adds every text to {@code other}, and returns their codes there. */
    int[] copyInto(TextPoolBuilder other) {
        int[] codes = new int[size()];
        Arrays.setAll(codes, code -> other.add(bytes, start(code), ends[code]));
        return codes;
    }

    private int start(int code) {
        return code == 0 ? 0 : ends[code - 1];
    }
}
