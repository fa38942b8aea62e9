package org.liftplan.core.ingest.yarn.log;

import org.jspecify.annotations.Nullable;
import org.liftplan.core.ingest.yarn.Scan;
import org.liftplan.core.ingest.yarn.YarnIds;

/** A container's id, and where in its line its application's key lies. */
record ContainerId(int keyFrom, int keyTo, int attempt, long number, int end) {
    private static final int CONTAINER_DIGITS = 6;

    /** Reads what follows "container_", such as e26_1700000000000_0001_02_000003. Null if it is broken. */
    static @Nullable ContainerId at(String line, int from) {
        boolean restarted = Scan.isAt(line, from, 'e');
        long epoch = restarted ? Scan.number(line, from + 1) : 0;
        int keyFrom = restarted ? Scan.endOfDigits(line, from + 1) + 1 : from;
        int keyTo = YarnIds.endOfKey(line, keyFrom);
        if (epoch < 0 || !Scan.isAt(line, keyTo, '_')) {
            return null;
        }
        int gap = Scan.endOfDigits(line, keyTo + 1);
        int end = Scan.endOfDigits(line, gap + 1);
        long attempt = Scan.number(line, keyTo + 1);
        long number = Scan.number(line, gap + 1);
        return attempt < 0
                        || number >>> Integer.SIZE != 0
                        || !Scan.isAt(line, gap, '_')
                        || end - gap <= CONTAINER_DIGITS
                ? null
                : new ContainerId(keyFrom, keyTo, (int) attempt, (epoch & 0xffff) << Integer.SIZE | number, end);
    }
}
