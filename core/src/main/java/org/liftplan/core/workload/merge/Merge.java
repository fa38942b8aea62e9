package org.liftplan.core.workload.merge;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.liftplan.core.workload.columns.Column;
import org.liftplan.core.workload.columns.Segment;

/**
 * What keeps overlapping exports from counting twice: a mask of superseded records, and corrected times for the few
 * runs that were printed in pieces. It follows from the segments alone, so dropping a segment undoes its import.
 */
final class Merge {
    private static final int NONE = -1;
    private final BitSet superseded = new BitSet();
    private final BitSet repeats = new BitSet();
    private final List<Sighting> retimed = new ArrayList<>();

    private final int size;

    Merge(Segment records) {
        size = records.size();
        BitSet firsts = new BitSet();
        int[] nextOfSameId = chainById(records, firsts);
        IntStream.Builder chained = IntStream.builder();
        for (int first = firsts.nextSetBit(0); first >= 0; first = firsts.nextSetBit(first + 1)) {
            for (int row = first; row != NONE; row = nextOfSameId[row]) {
                chained.add(row);
            }
        }
        int[] rows = chained.build().toArray();
        if (rows.length == 0) {
            return;
        }
        SightingColumns sightings = new SightingColumns(records, rows);
        List<Sighting> job = new ArrayList<>();
        for (int index = 0; index < rows.length; index++) {
            job.add(sightings.get(index));
            if (nextOfSameId[rows[index]] == NONE) {
                resolve(job);
                job.clear();
            }
        }
    }

    /** The rows that brought nothing new when they were read. */
    BitSet repeats() {
        return repeats;
    }

    int size() {
        return size - superseded.cardinality();
    }

    /** A column with its times corrected and the superseded records left out. */
    int[] apply(Column column, int[] values) {
        boolean timed = column == Column.START || column == Column.END || column == Column.ELAPSED;
        if (superseded.isEmpty() && (retimed.isEmpty() || !timed)) {
            return values;
        }
        int[] merged = values.clone();
        for (Sighting run : timed ? retimed : List.<Sighting>of()) {
            merged[run.row()] =
                    column == Column.ELAPSED ? run.elapsed() : (int) (column == Column.START ? run.start() : run.end());
        }
        int kept = 0;
        for (int row = superseded.nextClearBit(0); row < merged.length; row = superseded.nextClearBit(row + 1)) {
            merged[kept++] = merged[row];
        }
        return Arrays.copyOf(merged, kept);
    }

    private void resolve(List<Sighting> job) {
        if (job.get(0).dated() && job.stream().allMatch(job.get(0)::saysTheSameAs)) {
            // The usual overlap, and what the full rules would make of it.
            for (Sighting copy : job.subList(1, job.size())) {
                superseded.set(copy.row());
                repeats.set(copy.row());
            }
            return;
        }
        List<Sighting> runs = new ArrayList<>();
        for (List<Sighting> records : JobHistory.byRun(job)) {
            records.forEach(record -> superseded.set(record.row()));
            JobHistory.repeats(records).forEach(repeats::set);
            runs.add(JobHistory.stitch(records));
        }
        Set<Sighting> asRead = Set.copyOf(job);
        List<Sighting> resizes = runs.stream().filter(Sighting::resizing).toList();
        for (Sighting stitched : runs) {
            Sighting run = JobHistory.afterResizes(stitched, resizes);
            superseded.clear(run.row());
            if (!asRead.contains(run)) {
                retimed.add(run);
            }
        }
    }

    /** Links the records of each job id, and marks the first record of every id that has more than one. */
    private static int[] chainById(Segment records, BitSet firsts) {
        JobIds ids = JobIds.of(records);
        int[] number = ids.numbers();
        int[] task = ids.tasks();
        int[] suffix = ids.suffixes();
        int[] next = new int[number.length];
        // A hash table in which each slot heads a list of ids. Rows count from 1 here, so that 0 ends a list.
        int[] slots = new int[Integer.highestOneBit(number.length + 1)];
        int[] nextInSlot = new int[number.length];
        int[] lastOfId = new int[number.length];
        for (int row = 0; row < number.length; row++) {
            next[row] = NONE;
            if (number[row] == Column.UNKNOWN && suffix[row] == 0) {
                continue;
            }
            int slot = ids.hash(row) & (slots.length - 1);
            int first = slots[slot] - 1;
            while (first != NONE
                    && (number[first] != number[row] || task[first] != task[row] || suffix[first] != suffix[row])) {
                first = nextInSlot[first] - 1;
            }
            if (first == NONE) {
                nextInSlot[row] = slots[slot];
                slots[slot] = row + 1;
                lastOfId[row] = row;
            } else {
                next[lastOfId[first]] = row;
                lastOfId[first] = row;
                firsts.set(first);
            }
        }
        return next;
    }
}
