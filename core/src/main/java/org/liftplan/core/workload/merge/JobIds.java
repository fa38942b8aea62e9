package org.liftplan.core.workload.merge;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.liftplan.core.workload.columns.Caveat;
import org.liftplan.core.workload.columns.Column;
import org.liftplan.core.workload.columns.Phase;
import org.liftplan.core.workload.columns.Segment;

/** The id by which each record is matched with others, in the three columns of an id. */
@SuppressWarnings("ArrayRecordComponent") // Columns are shared, and never compared.
record JobIds(int[] numbers, int[] tasks, int[] suffixes) {

    /** A record that has only a raw id takes the job id that another export gives for it, as {@code 12_3} for 15. */
    static JobIds of(Segment records) {
        JobIds asRead = new JobIds(
                records.values(Column.JOB_NUMBER), records.values(Column.ARRAY_TASK), records.values(Column.ID_SUFFIX));
        int[] caveats = records.values(Column.CAVEATS);
        if (Arrays.stream(caveats).noneMatch(Caveat.RAW_ID::in)) {
            return asRead;
        }
        int[] raw = records.values(Column.RAW_NUMBER);
        int[] phase = records.values(Column.PHASE);
        Map<Integer, Integer> rowByRawNumber = new HashMap<>();
        for (int row = 0; row < raw.length; row++) {
            // A range of waiting tasks carries the raw id that the array's last task will get.
            if (raw[row] != Column.UNKNOWN && phase[row] != Phase.NEVER_STARTED.code()) {
                rowByRawNumber.put(raw[row], row);
            }
        }
        int[] source = IntStream.range(0, raw.length)
                .map(row ->
                        Caveat.RAW_ID.in(caveats[row]) ? rowByRawNumber.getOrDefault(asRead.numbers[row], row) : row)
                .toArray();
        return new JobIds(pick(asRead.numbers, source), pick(asRead.tasks, source), pick(asRead.suffixes, source));
    }

    /** Ids that follow one another get hashes that do, so that a table of millions is visited in order. */
    int hash(int row) {
        int job = numbers[row] + scattered(suffixes[row]);
        return tasks[row] == Column.UNKNOWN ? job : scattered(job) + tasks[row];
    }

    static int[] pick(int[] values, int[] rows) {
        return Arrays.stream(rows).map(row -> values[row]).toArray();
    }

    /** Far apart for numbers that are close, while zero stays zero. */
    private static int scattered(int value) {
        return Integer.reverseBytes(value * 0x9E3779B9);
    }
}
