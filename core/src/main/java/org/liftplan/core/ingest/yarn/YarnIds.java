package org.liftplan.core.ingest.yarn;

/** YARN's ids. All of an application's share one key: the ResourceManager's start time and a sequence number. */
public final class YarnIds {
    private static final int SEQUENCE_DIGITS = 4;

    private YarnIds() {}

    /** Where a key such as 1700000000000_0001 ends, or -1 if none begins at {@code from}. */
    public static int endOfKey(String line, int from) {
        int gap = Scan.endOfDigits(line, from);
        if (gap == from || !Scan.isAt(line, gap, '_')) {
            return -1;
        }
        int end = Scan.endOfDigits(line, gap + 1);
        return end - gap > SEQUENCE_DIGITS ? end : -1;
    }
}
