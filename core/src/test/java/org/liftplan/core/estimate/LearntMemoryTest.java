package org.liftplan.core.estimate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.liftplan.core.Fixtures.APRIL;
import static org.liftplan.core.Fixtures.HOUR;
import static org.liftplan.core.Fixtures.bare;
import static org.liftplan.core.Fixtures.estimate;

import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.liftplan.core.Fixtures;
import org.liftplan.core.estimate.charges.Line;
import org.liftplan.core.task.Progress;
import org.liftplan.core.workload.Workload;

class LearntMemoryTest {
    /** Google's hourly prices of n2-highmem-2, which has the 16 GiB that each run asks for, and of n2-highcpu-2 with 2 GiB. */
    private static final double LARGE = 0.131014;

    private static final double SMALL = 0.071696;

    /** A run of an hour, which starts when it is submitted. */
    private record Job(int hour, String user, String name, String state, String peak) {
        Job(int hour, String peak) {
            this(hour, "ana", "align_" + hour, "COMPLETED", peak);
        }
    }

    private static Workload history(List<Job> jobs) {
        List<String> lines = new ArrayList<>(List.of("JobID|User|State|Submit|Start|End|AllocTRES|MaxRSS|JobName"));
        for (int id = 1; id <= jobs.size(); id++) {
            Job job = jobs.get(id - 1);
            long start = APRIL + job.hour() * HOUR;
            String common = job.state() + "|" + start + "|" + start + "|" + (start + HOUR) + "|cpu=2,mem=16G,node=1|";
            lines.add(id + "|" + job.user() + "|" + common + "|" + job.name());
            lines.add(id + ".batch||" + common + job.peak() + "|batch");
        }
        return Fixtures.workload(Fixtures.read(ZoneOffset.UTC, lines.toArray(String[]::new)));
    }

    /** Three runs of 1 GiB, which have ended by hour 3, and then others. */
    private static Workload taught(Job... later) {
        List<Job> jobs = new ArrayList<>(List.of(new Job(0, "1G"), new Job(1, "1G"), new Job(2, "1G")));
        jobs.addAll(List.of(later));
        return history(jobs);
    }

    private static Estimate learnt(Workload workload) {
        return estimate(workload, bare("machines.families=[n2]", "machines.sizing=learnt"));
    }

    @ParameterizedTest
    @CsvSource({
        "4, ana, align_77, 1G, 1280",
        "3, ana, align_77, 1G, 16384",
        "4, bob, align_77, 1G, 16384",
        "4, ana, sort_77, 1G, 16384",
        "4, ana, align_77, '', 16384"
    })
    void onlyTheSameJobsRunsThatHadEndedTeach(int hour, String user, String name, String peak, double mib) {
        Estimate estimate = learnt(taught(new Job(hour, user, name, "COMPLETED", peak)));

        assertThat(estimate.runs().explain(3).needs().memoryMib()).isEqualTo(mib);
    }

    @Test
    void aRunThatOutgrowsItsRequestIsBilledTwiceAndRaisesTheNext() {
        Estimate estimate = learnt(taught(new Job(4, "1G"), new Job(6, "1400M"), new Job(8, "1400M")));

        assertThat(estimate.runs().killedRuns()).isEqualTo(1);
        assertThat(estimate.usd(Line.RERUNS)).isCloseTo(LARGE, within(1e-9));
        assertThat(estimate.totalUsd()).isCloseTo(5 * LARGE + 2 * SMALL, within(1e-9));
        assertThat(estimate.runs().meanTurnaroundSeconds()).isCloseTo(HOUR * 7.0 / 6, within(1e-6));
        // 1,400 MiB and a quarter is 1,750, or seven steps of 256.
        assertThat(estimate.runs().learntRequests())
                .containsExactly(new LearntRequest("ana", "align_*", 2, 16384, 1792, 6, 1));
        assertThat(estimate.assumptions()).anyMatch(text -> text.contains("A kill is taken to come at the very end"));
    }

    @Test
    void aKilledRunKeepsItsPoolsNodeTwiceAsLong() {
        Estimate estimate = estimate(
                taught(new Job(4, "8G")),
                bare(
                        "rules=[{machine: n2-highmem-2}]",
                        "machines.sizing=learnt",
                        "placement.mode=shared-pool",
                        "placement.idleSeconds=0"));

        assertThat(estimate.totalUsd()).isCloseTo(5 * LARGE, within(1e-9));
    }

    @Test
    void aJobThatRanOutOfMemoryIsNotCutAgain() {
        Estimate estimate = learnt(taught(new Job(4, "ana", "align_4", "OUT_OF_MEMORY", "1G"), new Job(6, "1G")));

        assertThat(estimate.totalUsd()).isCloseTo(6 * LARGE, within(1e-9));
        assertThat(estimate.runs().learntRequests()).isEmpty();
    }

    @Test
    void theWasteIsWhatLearningWouldSave() {
        Estimate asAsked = estimate(taught(new Job(4, "1G")), bare("machines.families=[n2]"));

        assertThat(asAsked.runs().waste(Progress.NONE).unusedMemoryUsd()).isCloseTo(LARGE - SMALL, within(1e-9));
    }

    @Test
    void maskedNamesLearnWhatTheRealOnesDo() {
        Workload real = taught(new Job(4, "1G"), new Job(5, "ana", "sort", "COMPLETED", "1G"));
        Workload numbered = history(
                IntStream.range(0, 5).mapToObj(hour -> new Job(hour, "1G")).toList());

        Workload masked = real.renamed((column, texts) -> numbered.texts(column), yarn -> yarn);

        assertThat(learnt(masked).totalUsd()).isCloseTo(4 * LARGE + SMALL, within(1e-9));
    }

    @Property(tries = 20, seed = "3")
    void eachRequestIsWhatALookBackFromItsSubmissionGives(@ForAll long seed) {
        Random random = new Random(seed);
        int[] mib = random.ints(30, 100, 9000).toArray();
        List<Job> jobs = IntStream.of(mib)
                .mapToObj(peak -> new Job(random.nextInt(20), peak + "M"))
                .toList();
        Estimate estimate = learnt(history(jobs));

        for (int i = 0; i < mib.length; i++) {
            int hour = jobs.get(i).hour();
            int[] earlier = IntStream.range(0, mib.length)
                    .filter(other -> jobs.get(other).hour() + 1 < hour)
                    .map(other -> mib[other])
                    .sorted()
                    .toArray();
            double request = earlier.length < 3 ? 0 : Math.ceil(earlier[earlier.length - 1] * 1.25 / 256) * 256;
            assertThat(estimate.runs().explain(i).needs().memoryMib()).isEqualTo(mib[i] > request ? 16384 : request);
        }
    }
}
