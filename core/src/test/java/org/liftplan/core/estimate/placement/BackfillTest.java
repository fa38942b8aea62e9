package org.liftplan.core.estimate.placement;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.liftplan.core.estimate.placement.Requests.Request;
import org.liftplan.core.task.Progress;

class BackfillTest {
    private static final double NEVER = Double.POSITIVE_INFINITY;

    private record Job(long arrival, int seconds, int limit, int nodes, int cpus, int mib) {}

    @Test
    void aShortRunGoesAheadAndOneThatWouldDelayTheFirstDoesNot() {
        List<Job> jobs = List.of(
                new Job(0, 100, 100, 1, 6, 0),
                new Job(1, 100, 100, 1, 8, 0),
                new Job(2, 10, 500, 1, 4, 0),
                new Job(3, 10, 50, 1, 4, 0),
                new Job(20, 900, 900, 1, 2, 0));

        // The second is promised 8 of 10 CPUs at 100. The third asked for too long, and the last takes the 2 that are
        // spare.
        assertThat(starts(play(jobs, 1, 10, NEVER), 5)).containsExactly(0, 100, 200, 3, 20);
    }

    @Test
    void aRunMayTakeANodeOnlyIfTheFirstHasOthers() {
        List<Job> jobs = List.of(
                new Job(0, 100, 100, 2, 1, 900),
                new Job(1, 100, 100, 2, 1, 600),
                new Job(2, 900, 900, 1, 1, 600),
                new Job(3, 900, 900, 1, 1, 100),
                new Job(4, 900, 900, 2, 1, 100));

        // At 100 the second needs 600 MiB on two of three nodes. The third takes the spare one, and small runs fit
        // beside it.
        assertThat(starts(play(jobs, 3, 4, NEVER), 5)).containsExactly(0, 100, 2, 3, 4);
    }

    @Test
    void aRunThatNoNodeHoldsLeavesAtOnce() {
        Backfill played = play(List.of(new Job(5, 10, 60, 1, 11, 0), new Job(6, 10, 60, 2, 1, 0)), 1, 10, NEVER);

        assertThat(starts(played, 2)).containsExactly(5, 6);
        assertThat(played.hasLeft(0) && played.hasLeft(1)).isTrue();
    }

    @Property(tries = 200, seed = "7")
    void onOneNodeItEqualsThePublishedRules(@ForAll long seed) {
        Random random = new Random(seed);
        double longestWait = List.of(0.0, 150.0, NEVER).get(random.nextInt(3));
        List<Job> jobs = new ArrayList<>();
        for (long arrival = 0; jobs.size() < 150; arrival += 10L * random.nextInt(4)) {
            int limit = 60 << random.nextInt(3);
            jobs.add(new Job(arrival, 10 + 10 * random.nextInt(limit / 10), limit, 1, 1 << random.nextInt(5), 0));
        }

        Backfill played = play(jobs, 1, 20, longestWait);

        assertThat(IntStream.range(0, 150)
                        .mapToDouble(run -> played.hasLeft(run) ? -1 : played.dequeued(run))
                        .toArray())
                .containsExactly(new PlainEasy(jobs, 20).starts(longestWait));
    }

    /**
     * The closed-form results of The Waiting Game (Ambati and others, SC20), for jobs that arrive at 0.2 a second and run for
     * 500 s on average. A kept server costs 3.84 and a rented one 9.6. Time is stretched tenfold, to keep to whole seconds.
     */
    @ParameterizedTest
    @CsvSource({"108, 0, 0, 4.482662, 3.4944", "101, Infinity, 441.657, 3.8784, 0", "101, 900, 278.856, 3.894624, 0.169"
    })
    void itReproducesTheWaitingGame(
            int servers, double longestWait, double meanWait, double price, double percentRented) {
        Random random = new Random(20);
        double[] gaps = exponential(random, 50);
        Arrays.parallelPrefix(gaps, Double::sum);
        double[] seconds = exponential(random, 5000);
        Request oneServer = new Request(1, 1, 0, 0, 1_000_000, 0);
        Requests jobs = new Requests(Arrays.stream(gaps).mapToLong(Math::round).toArray(), seconds, run -> oneServer);
        Backfill played = new Backfill(jobs, List.of(FixedNodes.Group.of(1, servers, 0, 0)), 10 * longestWait);
        played.play(NEVER, 0, Progress.NONE);

        int[] rented = IntStream.range(0, jobs.size()).filter(played::hasLeft).toArray();
        double rentedWork =
                Arrays.stream(rented).mapToDouble(run -> seconds[run]).sum() / (5000.0 * jobs.size());
        double waited = IntStream.range(0, jobs.size())
                .mapToDouble(run -> played.dequeued(run) - jobs.arrivals[run])
                .sum();
        assertThat(servers * 3.84 / 100 + rentedWork * 9.6).isCloseTo(price, withinPercentage(0.3));
        // A queue that is 99% busy settles slowly, so even millions of jobs only come near these.
        assertThat(waited / 10 / jobs.size()).isCloseTo(meanWait, withinPercentage(10));
        assertThat(100.0 * rented.length / jobs.size()).isCloseTo(percentRented, within(0.05));
    }

    /** Scaled to the exact mean, since the waits turn on a load that is 1% short of full. */
    private static double[] exponential(Random random, double mean) {
        double[] draws =
                random.doubles(4_000_000).map(share -> -Math.log(1 - share)).toArray();
        double scale = mean / Arrays.stream(draws).average().orElseThrow();
        return Arrays.stream(draws).map(draw -> draw * scale).toArray();
    }

    @Property(tries = 60, seed = "8")
    void unlikeNodesAreNeverOverfilledAndNoRunIsLost(@ForAll long seed) {
        Random random = new Random(seed);
        List<FixedNodes.Group> groups = List.of(
                FixedNodes.Group.of(3, 8, 100, 0),
                new FixedNodes.Group(2, 16, 400, 2, BitSet.valueOf(new long[] {0b11})));
        List<Request> asked = Stream.generate(() -> new Request(
                        1 + random.nextInt(3),
                        1 + random.nextInt(10),
                        random.nextInt(150),
                        random.nextInt(5) / 3,
                        60L << random.nextInt(3),
                        random.nextInt(2)))
                .limit(200)
                .toList();
        Requests runs = new Requests(
                random.longs(200, 0, 3000).sorted().toArray(),
                random.doubles(200, 0, 60).toArray(),
                asked::get);
        Backfill played = new Backfill(runs, groups, 200);
        played.play(NEVER, 0, Progress.NONE);

        for (int run = 0; run < 200; run++) {
            double now = played.dequeued(run);
            assertThat(now - runs.arrivals[run]).isBetween(0.0, 200.0);
            int[][] held = new int[5][3];
            IntStream.range(0, 200)
                    .filter(other -> !played.hasLeft(other)
                            && played.dequeued(other) <= now
                            && now < played.dequeued(other) + runs.seconds[other])
                    .forEach(other -> {
                        int[] hosts =
                                Arrays.copyOfRange(played.hosts(), runs.firstHost[other], runs.firstHost[other + 1]);
                        assertThat(hosts).doesNotHaveDuplicates();
                        for (int node : hosts) {
                            assertThat(node >= 3 || asked.get(other).partition() == 0)
                                    .isTrue();
                            held[node][0] += asked.get(other).cpus();
                            held[node][1] += asked.get(other).mib();
                            held[node][2] += asked.get(other).gpus();
                        }
                    });
            for (int node = 0; node < 5; node++) {
                assertThat(groups.get(node / 3)
                                .holds(new Request(1, held[node][0], held[node][1], held[node][2], 0, 0)))
                        .isTrue();
            }
        }
    }

    /** EASY on one pool of CPUs, as Lifka describes it, with no short cut. A run that leaves has a start of -1. */
    private record PlainEasy(List<Job> jobs, int cpus) {
        double[] starts(double longestWait) {
            double[] starts = new double[jobs.size()];
            Arrays.fill(starts, -1);
            List<Integer> queue = new ArrayList<>();
            List<Integer> running = new ArrayList<>();
            for (int time = 0; time < 40_000; time += 10) {
                int now = time;
                running.removeIf(run -> starts[run] + jobs.get(run).seconds() <= now);
                IntStream.range(0, jobs.size())
                        .filter(run -> jobs.get(run).arrival() == now)
                        .forEach(queue::add);
                schedule(now, queue, running, starts);
                queue.removeIf(run -> now - jobs.get(run).arrival() >= longestWait);
                schedule(now, queue, running, starts);
            }
            return starts;
        }

        private void schedule(int now, List<Integer> queue, List<Integer> running, double[] starts) {
            double promised = NEVER;
            int spare = 0;
            for (Integer run : List.copyOf(queue)) {
                Job job = jobs.get(run);
                boolean fits = job.cpus() <= freeAt(now, running, starts);
                boolean inTime = now + job.limit() <= promised;
                if (fits && (inTime || job.cpus() <= spare)) {
                    spare -= inTime ? 0 : job.cpus();
                    starts[run] = now;
                    running.add(run);
                    queue.remove(run);
                } else if (promised == NEVER) {
                    promised = now;
                    while (freeAt(promised, running, starts) < job.cpus()) {
                        promised += 10;
                    }
                    spare = freeAt(promised, running, starts) - job.cpus();
                }
            }
        }

        private int freeAt(double time, List<Integer> running, double[] starts) {
            return cpus
                    - running.stream()
                            .filter(run -> starts[run] + jobs.get(run).limit() > time)
                            .mapToInt(run -> jobs.get(run).cpus())
                            .sum();
        }
    }

    private static double[] starts(Backfill played, int runs) {
        return IntStream.range(0, runs).mapToDouble(played::dequeued).toArray();
    }

    private static Backfill play(List<Job> jobs, int nodes, int cpus, double longestWait) {
        Requests requests = new Requests(
                jobs.stream().mapToLong(Job::arrival).toArray(),
                jobs.stream().mapToDouble(Job::seconds).toArray(),
                run -> new Request(
                        jobs.get(run).nodes(),
                        jobs.get(run).cpus(),
                        jobs.get(run).mib(),
                        0,
                        jobs.get(run).limit(),
                        0));
        Backfill backfill = new Backfill(requests, List.of(FixedNodes.Group.of(nodes, cpus, 1000, 0)), longestWait);
        backfill.play(NEVER, 0, Progress.NONE);
        return backfill;
    }
}
