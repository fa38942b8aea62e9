package org.liftplan.core.estimate.types;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the fewest machines that hold every class of runs, whatever they cost. */
public final class SmallestCover {
    private SmallestCover() {}

    /** The result includes the pinned machines. */
    public static BitSet of(List<RunClass> classes, BitSet pinned) {
        List<BitSet> hardest = leastOf(classes.stream()
                .map(runs -> Arrays.stream(runs.machines).collect(BitSet::new, BitSet::set, BitSet::or))
                .filter(fitting -> !fitting.intersects(pinned)));
        for (int room = 0; ; room++) {
            BitSet cover = cover(hardest, room);
            if (cover != null) {
                cover.or(pinned);
                return cover;
            }
        }
    }

    /** Each of the sets is the machines that fit one class, and the smallest comes first. */
    private static @Nullable BitSet cover(List<BitSet> unheld, int room) {
        if (unheld.isEmpty()) {
            return new BitSet();
        }
        if (disjoint(unheld) > room) {
            return null;
        }
        List<BitSet> tried = new ArrayList<>();
        int[] machines = unheld.get(0).stream()
                .boxed()
                .sorted(Comparator.comparingInt(machine -> left(unheld, machine).cardinality()))
                .mapToInt(Integer::intValue)
                .toArray();
        for (int machine : machines) {
            BitSet left = left(unheld, machine);
            if (tried.stream().noneMatch(other -> contains(left, other))) {
                tried.add(left);
                BitSet cover = cover(left.stream().mapToObj(unheld::get).toList(), room - 1);
                if (cover != null) {
                    cover.set(machine);
                    return cover;
                }
            }
        }
        return null;
    }

    /** The positions of the classes that a machine does not hold. */
    private static BitSet left(List<BitSet> unheld, int machine) {
        BitSet left = new BitSet();
        for (int i = 0; i < unheld.size(); i++) {
            left.set(i, !unheld.get(i).get(machine));
        }
        return left;
    }

    /** Counts classes that share no machine, and so need one each. */
    private static int disjoint(List<BitSet> unheld) {
        BitSet taken = new BitSet();
        int count = 0;
        for (BitSet fitting : unheld) {
            if (!fitting.intersects(taken)) {
                taken.or(fitting);
                count++;
            }
        }
        return count;
    }

    /** Drops each set that contains another, since a machine for the other class serves both. */
    private static List<BitSet> leastOf(Stream<BitSet> sets) {
        List<BitSet> least = new ArrayList<>();
        sets.sorted(Comparator.comparingInt(BitSet::cardinality)).forEachOrdered(set -> {
            if (least.stream().noneMatch(other -> contains(set, other))) {
                least.add(set);
            }
        });
        return least;
    }

    private static boolean contains(BitSet whole, BitSet part) {
        BitSet outside = (BitSet) part.clone();
        outside.andNot(whole);
        return outside.isEmpty();
    }
}
