package org.liftplan.core.estimate.types;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

/** The search against every subset, on problems that are far less orderly than real machines make them. */
class CheapestSetTest {
    private static final int MACHINES = 11;

    @Property(tries = 1500)
    void equalsBruteForce(
            @ForAll long seed,
            @ForAll @IntRange(min = 1, max = 7) int most,
            @ForAll @IntRange(max = 2) int pins,
            @ForAll boolean cheapestFirst) {
        List<RunClass> classes = classes(new Random(seed), cheapestFirst);
        int pinned = (1 << pins) - 1;
        List<Integer> holding = IntStream.range(0, 1 << MACHINES)
                .filter(set -> (set & pinned) == pinned && Double.isFinite(usd(classes, set)))
                .boxed()
                .toList();
        int fewest = holding.stream().mapToInt(Integer::bitCount).min().orElseThrow();

        BitSet cover = SmallestCover.of(classes, BitSet.valueOf(new long[] {pinned}));

        assertThat(cover.cardinality()).isEqualTo(fewest);
        assertThat(holding).contains(mask(cover));
        if (fewest <= most) {
            CheapestSet.Found found =
                    CheapestSet.find(classes, MACHINES, BitSet.valueOf(new long[] {pinned}), most, cover);
            double least = holding.stream()
                    .filter(set -> Integer.bitCount(set) <= most)
                    .mapToDouble(set -> usd(classes, set))
                    .min()
                    .orElseThrow();
            assertThat(found.machines().cardinality()).isLessThanOrEqualTo(most);
            assertThat(holding).contains(mask(found.machines()));
            assertThat(usd(classes, mask(found.machines()))).isCloseTo(least, within(least * 2e-7));
            assertThat(found.doubt()).isZero();
        }
    }

    /** With orders that have nothing to do with costs, no bound is near, and there are 10^11 sets. */
    @Example
    void aProblemTooHardToProveStillGetsASetAndSaysSo() {
        Random random = new Random(1);
        List<RunClass> classes = new ArrayList<>();
        for (int i = 0; i < 200; i++) {
            List<Integer> order =
                    new ArrayList<>(IntStream.range(0, 100).boxed().toList());
            Collections.shuffle(order, random);
            classes.add(new RunClass(
                    order.stream().mapToInt(Integer::intValue).toArray(),
                    random.doubles(100, 1, 2).toArray()));
        }

        CheapestSet.Found found =
                CheapestSet.find(classes, 100, new BitSet(), 8, SmallestCover.of(classes, new BitSet()));

        assertThat(found.machines().cardinality()).isBetween(1, 8);
        assertThat(found.doubt()).isStrictlyBetween(0.0, 0.5);
    }

    /** Costs are whole multiples of a class's size, so there are ties, and some are zero. */
    private static List<RunClass> classes(Random random, boolean cheapestFirst) {
        List<RunClass> classes = new ArrayList<>();
        int sizes = 1 + random.nextInt(5);
        for (int count = 1 + random.nextInt(40); count > 0; count--) {
            List<Integer> order =
                    new ArrayList<>(IntStream.range(0, MACHINES).boxed().toList());
            Collections.shuffle(order, random);
            int fitting = Math.min(MACHINES, 2 + random.nextInt(14));
            double size = Math.pow(10, random.nextInt(sizes));
            IntStream costs = random.ints(fitting, 0, 30);
            classes.add(new RunClass(
                    order.stream().limit(fitting).mapToInt(Integer::intValue).toArray(),
                    (cheapestFirst ? costs.sorted() : costs)
                            .mapToDouble(cost -> cost * size)
                            .toArray()));
        }
        return classes;
    }

    private static double usd(List<RunClass> classes, int set) {
        double usd = 0;
        for (RunClass runs : classes) {
            int at = 0;
            while (at < runs.machines.length && (set >> runs.machines[at] & 1) == 0) {
                at++;
            }
            usd += at < runs.machines.length ? runs.usd[at] : Double.POSITIVE_INFINITY;
        }
        return usd;
    }

    private static int mask(BitSet set) {
        return set.stream().map(machine -> 1 << machine).sum();
    }
}
