package org.liftplan.core.advice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.liftplan.core.Fixtures.DAY;
import static org.liftplan.core.Fixtures.HOUR;
import static org.liftplan.core.Fixtures.bare;
import static org.liftplan.core.Fixtures.estimate;
import static org.liftplan.core.Fixtures.job;

import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.liftplan.core.Fixtures;
import org.liftplan.core.estimate.Estimate;
import org.liftplan.core.estimate.EstimateVariants;
import org.liftplan.core.scenario.Keys;
import org.liftplan.core.scenario.Preset;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.task.Progress;
import org.liftplan.core.workload.Workload;
import org.liftplan.pricing.PurchaseModel;

/** The optimizer proposes only what an admin could carry out. */
class DeployableAdviceTest {
    private static final String SMALL = "cpu=2,mem=8G";

    /** Each row ends with its time limit. */
    private static Workload history(String... rows) {
        return Fixtures.workload(
                Fixtures.read(ZoneOffset.UTC, Fixtures.HEADER + "|Timelimit", String.join("\n", rows)));
    }

    private static Optimized search(Estimate start, Lever... vary) {
        return Optimizer.search(
                start, new Limits(Set.of(vary), List.of(), 3), EstimateVariants.pricer(start), Progress.NONE);
    }

    private static PurchaseModel purchase(Optimized found, int run) {
        return found.best().runs().vm(run).purchase();
    }

    @Test
    void aRunGoesOnSpotOnlyIfItsWholeLimitWouldTakeAtMostTwiceAsLong() {
        // At 0.05 interruptions an hour, 25 hours take 1.99 times as long and 26 hours 2.05 times. Spot is priced so
        // low
        // that it would be the cheaper for both.
        Workload history = history(
                job(1, 0, HOUR, SMALL) + "|25:00:00",
                job(2, 0, HOUR, SMALL) + "|26:00:00",
                job(3, 0, HOUR, SMALL) + "|UNLIMITED");
        Estimate start = estimate(
                history,
                bare(
                        "machines.mostTypes=8",
                        "rules=[{machine: n2-standard-2}]",
                        "spot.fallback=false",
                        "spot.fallbackBy=recorded-time",
                        "priceOverrides={vm/us-central1/n2/vcpu/spot: 0.001, vm/us-central1/n2/memory/spot: 0.0001}"));

        Optimized found = search(start, Lever.PURCHASE);

        assertThat(List.of(purchase(found, 0), purchase(found, 1), purchase(found, 2)))
                .containsExactly(PurchaseModel.SPOT, PurchaseModel.ON_DEMAND, PurchaseModel.ON_DEMAND);
        assertThat(found.scenario().get(Keys.FALLBACK_BY)).isEqualTo(Scenario.FallbackBy.TIME_LIMIT);
        // One hour in three takes (e^0.05 - 1) / 0.05 = 1.02542 hours.
        assertThat(found.steps().get(0).turnaround().change()).isCloseTo(0.02542 / 3, within(1e-5));
    }

    /** Nextflow has one switch for Spot, so a saving that needs some runs off it could not be had. */
    @Test
    void onBatchSpotIsForEveryRunOrForNone() {
        String safe = job(1, 0, HOUR, SMALL) + "|2:00:00";
        Scenario batch = Preset.BATCH.apply(bare());

        Optimized mixed =
                search(estimate(history(safe, job(2, 0, HOUR, SMALL) + "|7-00:00:00"), batch), Lever.PURCHASE);

        assertThat(mixed.steps()).isEmpty();
        assertThat(mixed.notes()).anyMatch(note -> note.contains("Nextflow"));
        assertThat(purchase(search(estimate(history(safe), batch), Lever.PURCHASE), 0))
                .isEqualTo(PurchaseModel.SPOT);
    }

    /** An n2-standard-2 costs $0.097118 an hour, of which its two vCPUs are $0.063222. */
    @ParameterizedTest
    @CsvSource({"0.0313, us-central1", "0.0310, us-east1"})
    void theDataMovesOnlyToSaveOnePercent(double usdPerVcpu, String region) {
        Estimate start = estimate(
                history(job(1, 0, HOUR, SMALL) + "|2:00:00"),
                bare(
                        "rules=[{machine: n2-standard-2}]",
                        "priceOverrides={vm/us-east1/n2/vcpu/on_demand: " + usdPerVcpu + "}"));

        assertThat(search(start, Lever.REGION).scenario().region()).isEqualTo(region);
    }

    /** Only hindsight puts this run on Spot, at $0.0028 an hour against $0.097118. */
    @Test
    void aStartThatOnlyHindsightMakesCheapGivesWayToAPlanThatCouldBeRun() {
        Estimate start = estimate(
                history(job(1, 0, HOUR, SMALL) + "|7-00:00:00"),
                bare(
                        "rules=[{machine: n2-standard-2}]",
                        "purchase=spot",
                        "spot={fallback: true, fallbackBy: recorded-time, interruptionsPerHour: 0.05}",
                        "priceOverrides={vm/us-central1/n2/vcpu/spot: 0.001, vm/us-central1/n2/memory/spot: 0.0001}"));

        Optimized found = search(start, Lever.PURCHASE);

        assertThat(purchase(found, 0)).isEqualTo(PurchaseModel.ON_DEMAND);
        assertThat(Hindsight.in(found.scenario())).isEmpty();
        assertThat(found.notes()).anyMatch(note -> note.matches(".* costs 3,?28\\d(\\.\\d)?% more.*"));
    }

    @Test
    void flexStartIsOfferedForGpuRunsWithItsWaitUnknown() {
        Workload history = history(
                job(1, 0, 10 * HOUR, "cpu=8,mem=32G,gres/gpu=1,gres/gpu:a100=1") + "|3-00:00:00",
                job(2, 0, HOUR, SMALL) + "|2:00:00");

        Optimized found = search(estimate(history, bare("machines.mostTypes=8")), Lever.FLEX_START);

        assertThat(List.of(purchase(found, 0), purchase(found, 1)))
                .containsExactly(PurchaseModel.FLEX_START, PurchaseModel.ON_DEMAND);
        assertThat(found.steps())
                .singleElement()
                .matches(step -> step.turnaround().unknownWait());
        assertThat(search(estimate(history, Preset.BATCH.apply(bare())), Lever.FLEX_START)
                        .steps())
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "us-west2, us-.*",
        "europe-west3, europe-west(3|10)",
        "europe-west6, europe-west6",
        "southamerica-east1, southamerica-east1"
    })
    void theWorkStaysInItsCountry(String from, String allowed) {
        Estimate start = estimate(history(job(1, 0, DAY, SMALL) + "|"), bare("region=" + from));
        List<String> tried = new ArrayList<>(List.of(from));

        Optimizer.search(
                start,
                Limits.only(Lever.REGION),
                scenario -> {
                    tried.add(scenario.region());
                    return estimate(start.workload(), scenario);
                },
                Progress.NONE);

        assertThat(tried).allMatch(region -> region.matches(allowed));
        assertThat(tried.size() > 1).isEqualTo(!from.equals(allowed));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"27 | whole | false", "28 | whole | true", "27 | {from: 2026-04-01, to: 2026-05-01} | false"})
    void nothingIsCommittedOnUnderFourWeeks(int days, String period, boolean commits) {
        Estimate start = estimate(history(job(1, 0, days * DAY, SMALL) + "|"), bare("period=" + period));

        Optimized found = search(start, Lever.COMMITMENTS);

        assertThat(found.steps()).hasSize(commits ? 1 : 0);
        assertThat(found.notes().stream().anyMatch(note -> note.contains("four weeks")))
                .isEqualTo(!commits);
        assertThat(LeverSavings.of(start, EstimateVariants.pricer(start), Progress.NONE).stream()
                        .anyMatch(step -> step.lever() == Lever.COMMITMENTS))
                .isEqualTo(commits);
    }

    @ParameterizedTest
    @CsvSource({"1, VM_PER_JOB", "2, SHARED_POOL"})
    void poolsMayNotNeedMoreTypesThanAreAllowed(int mostTypes, Scenario.Mode mode) {
        // Two partitions of short runs, for which one warm node each beats a slow start for every run.
        Workload history = history(IntStream.range(0, 40)
                .mapToObj(id -> (id % 2 == 0
                                ? job(id + 1, id * 60L, 60, SMALL)
                                : job(id + 1, id * 60L, 60, "cpu=4,mem=16G").replace("|compute|", "|wide|"))
                        + "|")
                .toArray(String[]::new));
        Estimate start = estimate(
                history,
                bare("machines.families=[n2]", "machines.mostTypes=" + mostTypes, "placement.startupSeconds=600"));

        Optimized found = search(start, Lever.PLACEMENT);

        assertThat(found.scenario().get(Keys.MODE)).isEqualTo(mode);
        assertThat(found.best().runs().nodeSets()).hasSize(mostTypes);
    }

    @Test
    void noAssumptionChangesAndNoHindsightIsKept() {
        Scenario start = bare(
                "machines.sizing=used",
                "machines.families=[n2]",
                "purchase=spot",
                "spot.fallbackBy=recorded-time",
                "machines.processor=skylake",
                "spot.interruptionsPerHour=0.2",
                "machines.mostTypes=4",
                "region=us-west2",
                "servers=[{name: head, machine: n2-standard-32}]");

        Workload history =
                history(job(1, 0, HOUR, SMALL) + "|2:00:00", job(2, 0, 9 * DAY, "cpu=32,mem=64G") + "|10-00:00:00");

        Scenario found = search(estimate(history, start), Lever.values()).best().scenario();

        assertThat(found).isNotEqualTo(start);
        assertThat(Hindsight.in(found)).isEmpty();
        assertThat(Keys.all())
                .filteredOn(key -> !found.get(key).equals(start.get(key)))
                .isSubsetOf(
                        Keys.REGION,
                        Keys.SIZING,
                        Keys.FAMILIES,
                        Keys.PURCHASE,
                        Keys.FALLBACK_BY,
                        Keys.MOST_STRETCH,
                        Keys.RULES,
                        Keys.MODE);
    }

    @Test
    void hindsightThatTheUserKeepsIsNamed() {
        Estimate start = estimate(
                history(job(1, 0, HOUR, SMALL) + "|"),
                bare("machines.sizing=used", "rules=[{when: {maxHours: 4}, families: [n2]}]"));

        assertThat(search(start, Lever.REGION).notes())
                .anyMatch(note -> note.contains("own peak") && note.contains("rule 1 goes by run time"));
    }
}
