package org.liftplan.core.estimate.types;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The sets that have all the open machines, and any of the free ones.
 *
 * @param classes each with the machines that it can still get: the free ones before its first open one, and that one
 */
record Branch(List<RunClass> classes, BitSet open, BitSet free) {

    /** Those of the sets that have some more machines and lack others; null if none of them holds every class. */
    @Nullable
    Branch narrowed(BitSet opened, BitSet closed) {
        BitSet nowOpen = (BitSet) open.clone();
        nowOpen.or(opened);
        BitSet nowFree = new BitSet();
        BitSet needed = new BitSet();
        List<RunClass> left = new ArrayList<>(classes.size());
        for (RunClass runs : classes) {
            int end = Math.min(runs.machines.length, runs.firstIn(nowOpen, 0) + 1);
            int[] machines = new int[end];
            double[] usd = new double[end];
            int count = 0;
            for (int at = 0; at < end; at++) {
                if (!closed.get(runs.machines[at])) {
                    nowFree.set(runs.machines[at]);
                    machines[count] = runs.machines[at];
                    usd[count++] = runs.usd[at];
                }
            }
            if (count == 0) {
                return null;
            }
            if (count == 1) {
                needed.set(machines[0]);
            }
            left.add(
                    count == runs.machines.length
                            ? runs
                            : new RunClass(Arrays.copyOf(machines, count), Arrays.copyOf(usd, count)));
        }
        nowFree.andNot(nowOpen);
        needed.andNot(nowOpen);
        Branch narrower = new Branch(left, nowOpen, nowFree);
        return needed.isEmpty() ? narrower : narrower.narrowed(needed, new BitSet());
    }
}
