package org.liftplan.core.estimate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.liftplan.core.Fixtures.APRIL;
import static org.liftplan.core.Fixtures.bare;
import static org.liftplan.core.Fixtures.estimate;

import com.google.common.collect.Sets;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.liftplan.core.Fixtures;
import org.liftplan.core.scenario.Keys;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.settings.BadSetting;
import org.liftplan.core.workload.Workload;

/** The search for few machine types, against a whole estimate of every set that could be given by hand. */
class TypeSearchTest {
    private static final Set<String> TYPES = Set.of(
            "c2-standard-4",
            "c2-standard-8",
            "c2-standard-16",
            "c2-standard-30",
            "t2d-standard-2",
            "t2d-standard-4",
            "t2d-standard-16",
            "t2d-standard-32");
    private static final String FAMILIES = "machines.families=[c2, t2d]";
    private static final String OTHERS =
            "machines.banned=[c2-standard-60, t2d-standard-1, t2d-standard-8, t2d-standard-48, t2d-standard-60]";

    @Property(tries = 40, shrinking = ShrinkingMode.OFF)
    void onDemandItEqualsBruteForce(@ForAll long seed, @ForAll @IntRange(min = 1, max = 3) int most) {
        Random random = new Random(seed);
        Scenario scenario = bare(
                FAMILIES,
                OTHERS,
                "placement.startupSeconds=" + any(random, 0, 20, 90, 900),
                "placement.bootDiskGib=" + any(random, 0, 50, 2000),
                "scratch.gib=" + any(random, 0, 1000),
                "machines.speed={c2: " + any(random, 0.5, 1, 1.3, 3) + ", t2d: " + any(random, 0.8, 1, 2) + "}",
                "rules=[{when: {account: b}, " + any(random, "families: [c2]", "speed: 2", "machine: n2-standard-32")
                        + "}]");
        Workload workload = history(random, 1 + random.nextInt(30));

        double least = bruteForce(workload, scenario, most);

        Scenario limited = scenario.with(Keys.MOST_TYPES, Optional.of(most));
        if (Double.isInfinite(least)) {
            assertThatThrownBy(() -> estimate(workload, limited)).isInstanceOf(BadSetting.class);
        } else {
            Estimate found = estimate(workload, limited);
            assertThat(found.totalUsd()).isCloseTo(least, withinPercentage(1e-4));
            assertThat(found.pricedRuns())
                    .isEqualTo(estimate(workload, scenario).pricedRuns());
            assertThat(Sets.intersection(types(found), TYPES)).hasSizeLessThanOrEqualTo(most);
        }
    }

    /** Losses are reckoned for groups of similar runs, and the fallback by swaps, so the best set may be missed by a little. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "spot.fallback=true",
                "spot.fallback=false",
                "spot.fallbackBy=recorded-time",
                "spot.checkpointMinutes=30",
                "rules=[{when: {account: b}, purchase: on-demand}]"
            })
    void onSpotItIsWithinAPercentOfBruteForce(String setting) {
        Scenario scenario = bare(FAMILIES, OTHERS, "purchase=spot", "machines.processor=milan", setting);
        for (int seed = 0; seed < 3; seed++) {
            Workload workload = history(new Random(seed), 200);

            Estimate found = estimate(workload, scenario.with(Keys.MOST_TYPES, Optional.of(3)));

            assertThat(found.totalUsd()).isCloseTo(bruteForce(workload, scenario, 3), withinPercentage(1));
            assertThat(types(found)).hasSizeLessThanOrEqualTo(3);
        }
    }

    @Test
    void theRealLabHasNoCheaperNeighbourOfItsSet() {
        Workload lab = Fixtures.lab();
        for (String purchase : List.of("on-demand", "spot")) {
            Scenario scenario = bare(
                    "machines.processor=milan",
                    "placement.startupSeconds=90",
                    "purchase=" + purchase,
                    "filter={gpu: false}");
            Estimate found = estimate(lab, scenario.with(Keys.MOST_TYPES, Optional.of(4)));
            for (String out : types(found)) {
                for (String in : types(estimate(lab, scenario))) {
                    Set<String> swapped = Sets.union(Sets.difference(types(found), Set.of(out)), Set.of(in));
                    Estimate other = estimate(lab, scenario.with(Keys.TYPES, List.copyOf(swapped)));
                    if (other.pricedRuns() == found.pricedRuns()) {
                        assertThat(other.totalUsd()).isGreaterThan(found.totalUsd() * 0.9999);
                    }
                }
            }
        }
    }

    private static double bruteForce(Workload workload, Scenario scenario, int most) {
        long priced = estimate(workload, scenario).pricedRuns();
        return Sets.powerSet(TYPES).stream()
                .filter(set -> !set.isEmpty() && set.size() <= most)
                .map(set -> estimate(workload, scenario.with(Keys.TYPES, List.copyOf(set))))
                .filter(estimate -> estimate.pricedRuns() >= priced)
                .mapToDouble(Estimate::totalUsd)
                .min()
                .orElse(Double.POSITIVE_INFINITY);
    }

    /** Runs from a second to a day, some of them idle, and some too large for C2 or for any of the types. */
    private static Workload history(Random random, int runs) {
        String rows = IntStream.range(0, runs)
                .mapToObj(id -> {
                    int seconds = (int) Math.pow(10, 4.9 * random.nextDouble());
                    int nodes = any(random, 1, 1, 1, 3);
                    int cpus = any(random, 1, 2, 3, 4, 8, 12, 24, 32, 40);
                    return "%d|%s|COMPLETED|%d|%d|%d|%d|%s|cpu=%d,mem=%dG,node=%d"
                            .formatted(
                                    id + 1,
                                    any(random, "a", "a", "b"),
                                    APRIL,
                                    APRIL + seconds,
                                    seconds,
                                    Math.max(seconds / 60 + 1, any(random, 60, 720, 4320)),
                                    clock(any(random, 1, seconds / 2, seconds * cpus)),
                                    cpus * nodes,
                                    cpus * nodes * any(random, 1, 4, 6),
                                    nodes);
                })
                .collect(Collectors.joining("\n"));
        return Fixtures.workload(Fixtures.read(
                ZoneOffset.UTC, "JobID|Account|State|Start|End|ElapsedRaw|TimelimitRaw|TotalCPU|AllocTRES", rows));
    }

    private static String clock(int seconds) {
        return "%d-%02d:%02d:%02d".formatted(seconds / 86_400, seconds / 3600 % 24, seconds / 60 % 60, seconds % 60);
    }

    static Set<String> types(Estimate estimate) {
        return estimate.runs().nodeSets().stream()
                .map(set -> set.vm().machine().name())
                .collect(Collectors.toSet());
    }

    @SafeVarargs
    private static <T> T any(Random random, T... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
