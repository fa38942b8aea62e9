package org.liftplan.core.advice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.liftplan.core.Fixtures.DAY;
import static org.liftplan.core.Fixtures.HOUR;
import static org.liftplan.core.Fixtures.bare;
import static org.liftplan.core.Fixtures.estimate;
import static org.liftplan.core.Fixtures.history;
import static org.liftplan.core.Fixtures.job;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.liftplan.core.advice.Decision.Choice;
import org.liftplan.core.estimate.Estimate;
import org.liftplan.core.scenario.OnPrem;
import org.liftplan.core.scenario.ScenarioFormat;
import org.liftplan.core.support.Notice;
import org.liftplan.core.task.Progress;
import org.liftplan.core.view.Verdict;
import org.liftplan.core.workload.Workload;

/** The cloud is one machine at $1 an hour, so $730 a month. Staying runs at 1 kW x 1.5 x 730 h x $0.20 + $132 / 12 = $230. */
class DecisionTest {
    private static final String SHAPE = "cpu=2,mem=8G";
    private static final Workload YEAR = history(job(1, 0, 12 * 730 * HOUR, SHAPE));

    /** A second node is needed for 876 hours, which is 73 a month. */
    private static final Workload PEAKED = history(job(1, 0, 12 * 730 * HOUR, SHAPE), job(2, DAY, 876 * HOUR, SHAPE));

    /** With these, nothing is left to draw. */
    private static final String ANSWERED =
            "confirmed=[machines.cpu, machines.processor, machines.speedFactor, placement.startupSeconds]";

    private static Estimate priced(Workload workload, String... settings) {
        Stream<String> usual = Stream.of(
                "rules=[{machine: n2-standard-2}]",
                "priceOverrides={vm/us-central1/n2/vcpu/on_demand: 0.1, vm/us-central1/n2/memory/on_demand: 0.1}",
                "onPrem={hardwareUsd: 10200, ageYears: 5, kw: 1, usdPerKwh: 0.2, staffUsdPerYear: 0, supportUsdPerYear: 132, spaceUsdPerYear: 0}",
                ANSWERED);
        return estimate(workload, bare(Stream.concat(usual, Stream.of(settings)).toArray(String[]::new)));
    }

    private static Decision decide(Workload workload, String... settings) {
        return Decision.of(priced(workload, settings), Progress.NONE);
    }

    private static Decision decide(String... settings) {
        return decide(YEAR, settings);
    }

    private static Verdict words(Decision decision) {
        return Verdict.of(decision, amount -> "$" + Math.round(amount));
    }

    @Test
    void stayingWinsOnceWornOutHardwareIsPaidOff() {
        // 10,200 / (730 - 230) = 20.4 months. After 60: 43,800 against 10,200 + 13,800.
        Decision decision = decide();

        assertThat(decision.crossings()).containsExactly(21);
        assertThat(words(decision).headline())
                .isEqualTo("Staying on premises costs $19800 less than moving over 5 years.");
        // 10,200 / 60 + 230, over 2 x 730 CPU-hours.
        assertThat(decision.stayingUsdPerCpuHour()).isCloseTo(400.0 / 1460, within(1e-9));
        assertThat(decide("onPrem.ageYears=9").stay().cost().startUsd()).isEqualTo(10200);
    }

    @Test
    void hardwareThatIsPaidForIsNeitherBoughtNorCredited() {
        Decision decision = decide("onPrem.hardwareUsd=600000", "onPrem.ageYears=1", "onPrem.years=1");

        assertThat(decision.stay().totalUsd()).isCloseTo(12 * 230, within(1e-6));
        assertThat(decision.winner()).contains(decision.stay());
    }

    @Test
    void hardwareIsBoughtWhenItIsDueAndOnlyTheLifeUsedCounts() {
        Projection stay = decide("onPrem.ageYears=2").stay().cost();

        assertThat(stay.cumulativeUsd().get(36)).isCloseTo(36 * 230, within(1e-6));
        assertThat(stay.cumulativeUsd().get(37)).isCloseTo(37 * 230 + 10200, within(1e-6));
        assertThat(stay.totalUsd()).isCloseTo(60 * 230 + 10200 * 2 / 5.0, within(1e-6));
    }

    @Test
    void hardwareIsBoughtAgainEachTimeThatItWearsOut() {
        // Bought for months 1, 25 and 49. Staying leads from 21, falls behind in 25, and leads from 20,400 / 500 = 40.8
        // until 49. The last purchase has half its life left.
        Decision decision = decide("onPrem.lifeYears=2");

        assertThat(decision.crossings()).containsExactly(21, 25, 41, 49);
        assertThat(decision.stay().totalUsd()).isCloseTo(13800 + 2.5 * 10200, within(1e-6));
    }

    @Test
    void theCloudWinsAgainstDearHardwareUntilMigratingCostsMore() {
        // 60,000 + 13,800 against 43,800.
        assertThat(words(decide("onPrem.hardwareUsd=60000")).headline())
                .isEqualTo("Moving to Google Cloud costs $30000 less than staying over 5 years.");
        assertThat(words(decide("onPrem.hardwareUsd=60000", "onPrem.migrationUsd=31000"))
                        .headline())
                .startsWith("Staying on premises costs $1000 less");
    }

    @Test
    void eachYearIsDiscountedFromItsMiddle() {
        // At 21%, the middles of two years are worth 1 / 1.1 and 1 / 1.331, and their end 1 / 1.4641.
        Decision decision = decide("onPrem.years=2", "onPrem.discountPercent=21", "onPrem.migrationUsd=500");

        assertThat(decision.move().totalUsd()).isCloseTo(500 + 8760 / 1.1 + 8760 / 1.331, within(1e-6));
        assertThat(decision.move().cost().cumulativeUsd().get(24))
                .isCloseTo(decision.move().totalUsd(), within(1e-6));
        assertThat(decision.stay().totalUsd())
                .isCloseTo(10200 + 2760 / 1.1 + 2760 / 1.331 - 6120 / 1.4641, within(1e-6));
    }

    @Test
    void storageGrowsWithTheWork() {
        String stored = "storage=[{product: gcs-nearline, gib: 100000}]";

        assertThat(decide("onPrem.years=3", "onPrem.growthPercent=100", stored)
                        .move()
                        .cost()
                        .storageUsd())
                .containsExactly(1000.0, 2000.0, 4000.0);
        assertThat(decide("onPrem.years=2", "onPrem.growthPercent=100", "onPrem.storageGrows=false", stored)
                        .move()
                        .cost()
                        .storageUsd())
                .containsExactly(1000.0, 1000.0);
    }

    @Test
    void storageWithAGrowthOfItsOwnGrowsOnceAndOnBothSides() {
        String[] settings = {
            "onPrem.years=2",
            "onPrem.growthPercent=50",
            "storage=[{product: gcs-nearline, gib: 100000, growthPercentPerYear: 100}]"
        };
        Decision decision = decide(settings);
        // $1,000 a month that doubles each year, at the middle of each of 24 months: a geometric series.
        double storage = 1000 * Math.pow(2, 1.0 / 24) * 3 / (Math.pow(2, 1.0 / 12) - 1);
        // 100,000 GiB at 800 Mbit/s takes 298.26 hours, in which the cluster runs on.
        double move = 230 * 298.2616 / 730;

        assertThat(decision.move().totalUsd()).isCloseTo(move + 730 * 12 * 2.5 + storage, within(0.5));
        assertThat(decision.stay().cost().cumulativeUsd().get(24)).isCloseTo(10200 * 1.5 + 2760 * 2.5, within(1e-6));
        assertThat(decision.caveats()).extracting(Notice::setting).containsExactly("onPrem.storagePercent");
        // A fifth doubles, and the rest grows by half.
        assertThat(decide(settings[0], settings[1], settings[2], "onPrem.storagePercent=20")
                        .years()
                        .hardwareSizes()
                        .get(1))
                .isCloseTo(1.6, within(1e-9));
    }

    @Test
    void aVersionOneScenarioBuysAtTheStartAndKeepsItsStorage() {
        OnPrem plan = ScenarioFormat.read("{version: 1, onPrem: {hardwareUsd: 1, lifeYears: 7}}")
                .onPrem();

        assertThat(plan.ageYears()).isEqualTo(7);
        assertThat(plan.storageGrows()).isFalse();
        assertThat(ScenarioFormat.read("{version: 1, onPrem: null}").onPrem()).isNull();
    }

    @Test
    void burstingBuysItsShareWhenItIsDueAndNotByTheMonth() {
        Decision decision = decide(
                PEAKED,
                "onPrem.ageYears=2",
                "hybrid={nodes: [{count: 1, cpus: 2, memoryGib: 8}], returnedGibPerCpuHour: 0}");
        Projection burst = decision.burst().cost();

        // Half of the cluster runs at $115, and the cloud takes 73 hours a month.
        assertThat(burst.cumulativeUsd().get(36)).isCloseTo(36 * (115 + 73), within(1e-6));
        assertThat(burst.cumulativeUsd().get(37)).isCloseTo(37 * (115 + 73) + 5100, within(1e-6));
        assertThat(burst.monthlyUsd()).isCloseTo(decision.burst().cloud().monthlyUsd(), within(1e-6));
        assertThat(decision.move().totalUsd()).isCloseTo(60 * 803, within(1e-6));
        // 11,280 + 2,040 against 13,800 + 4,080.
        assertThat(words(decision).headline())
                .isEqualTo("Provisional: Keeping some nodes and bursting costs $4560 less than staying over 5 years.");
        // The half rests on a guess at the whole cluster. Moving is 60 x 803, against 17,880.
        assertThat(decision.caveats()).extracting(Notice::setting).containsExactly("site.nodes");
        assertThat(words(decision).detail()).endsWith("Staying on premises costs $30300 less than moving.");
    }

    @Test
    void aHybridThatNeverCatchesUpCannotWin() {
        Workload full = history(job(1, 0, 12 * 730 * HOUR, SHAPE), job(2, 0, 12 * 730 * HOUR, SHAPE));
        Decision decision = decide(full, "hybrid={nodes: [{count: 1, cpus: 2, memoryGib: 8}], maxWaitMinutes: null}");

        assertThat(decision.burst().totalUsd()).isCloseTo(24000 / 2.0, within(1e-6));
        assertThat(decision.winner()).contains(decision.stay());
    }

    @Test
    void aHybridThatKeepsNoRunDoesNotHideTheLeadOverStaying() {
        Decision decision = decide("onPrem.hardwareUsd=60000", "hybrid.nodes=[{count: 1, cpus: 1, memoryGib: 1}]");

        assertThat(words(decision).headline())
                .isEqualTo("Moving to Google Cloud costs $30000 less than staying over 5 years.");
    }

    @Test
    void nodesThatCouldNotHaveRunTheHistoryMakeTheVerdictProvisional() {
        Decision decision = decide("site.nodes=[{count: 9, cpus: 2, memoryGib: 8, partitions: [other]}]");

        assertThat(decision.caveats()).extracting(Notice::code).containsExactly("site-nodes-lack-runs");
        assertThat(decision.stay().meanWaitSeconds()).isNull();
    }

    @Test
    void withoutAHybridTheCheapestSizeBurstsAndEachOptionHasItsWait() {
        Decision decision = decide(PEAKED, "placement.startupSeconds=100");

        assertThat(decision.burst().hybrid().orElseThrow().hybrid().nodeCount()).isEqualTo(1);
        // One of the two runs waits for an hour, and then for its VM.
        assertThat(decision.options())
                .extracting(Decision.Option::meanWaitSeconds)
                .containsExactly(0.0, 100.0, 1850.0);
    }

    @Test
    void aLeadWithinTheRangeIsTooCloseToCallUntilItIsAnswered() {
        // Staying is 29,000 + 13,800 against 43,800, and a speed of 0.75 to 1.25 moves the cloud by thousands.
        String[] open = {"onPrem.hardwareUsd=29000", ANSWERED.replace("machines.speedFactor, ", "")};
        Decision decision = decide(open);

        assertThat(decision.winner()).isEmpty();
        assertThat(decision.move().range().lowUsd()).isBetween(43800 / 1.25, 42800.0);
        assertThat(decision.move().range().highUsd()).isBetween(43800.0, 43800 / 0.75);
        assertThat(words(decision).headline()).isEqualTo("Too close to call between staying and moving over 5 years.");
        assertThat(words(decision).detail()).contains("\"Speed of Google's machines\" would settle it");
        assertThat(decide(open[0]).winner().map(Decision.Option::choice)).contains(Choice.STAY);
    }

    @Test
    void optionsWhoseRangesOverlapAreToldApartDrawByDraw() {
        // The kept node takes only the short run, and costs $10 a month more than the cloud would for it.
        Workload work = history(job(1, 0, HOUR, SHAPE), job(2, 0, 12 * 730 * HOUR, SHAPE));
        Decision decision = decide(
                work,
                "confirmed=[]",
                "onPrem={hardwareUsd: 0, kw: 0, usdPerKwh: 0, staffUsdPerYear: 0, supportUsdPerYear: 120000, spaceUsdPerYear: 0}",
                "hybrid={nodes: [{count: 1, cpus: 2, memoryGib: 8}], maxWaitMinutes: 0, keptPercent: 0.1, returnedGibPerCpuHour: 0}");

        assertThat(decision.move().range().highUsd())
                .isGreaterThan(decision.burst().range().lowUsd());
        assertThat(decision.winner()).contains(decision.move());
    }

    @Test
    void anIncompleteCloudFigureMakesTheVerdictProvisional() {
        assertThat(words(decide("storage=")).headline()).startsWith("Provisional");
        assertThat(Notice.texts(decide(history(job(1, 0, 30 * DAY, SHAPE), job(2, 0, DAY, "cpu=64,mem=8G")))
                        .caveats()))
                .anyMatch(caveat -> caveat.contains("1 unpriced run"));
    }

    @Test
    void whatIsLackingComesWithItsSetting() {
        Estimate lacking = priced(YEAR, "onPrem.staffUsdPerYear=", "onPrem.ageYears=");

        assertThat(Decision.lacking(lacking))
                .extracting(Notice::setting)
                .containsExactly("onPrem.ageYears", "onPrem.staffUsdPerYear");
        assertThatThrownBy(() -> Decision.of(lacking, Progress.NONE))
                .hasMessageContaining("lacks: age of the hardware, staff");
        assertThat(Decision.lacking(priced(YEAR, "onPrem.ageYears=", "onPrem.hardwareUsd=0")))
                .isEmpty();
        assertThat(Decision.lacking(priced(history(job(1, 0, HOUR, SHAPE)))))
                .extracting(Notice::code)
                .isEqualTo(List.of("no-month"));
        assertThat(Decision.lacking(priced(YEAR, "rules=[{machine: n2-highcpu-2}]")))
                .extracting(Notice::code)
                .containsExactly("no-figure");
    }

    @Test
    void aLeadThatIsOnlyTheStaffSaysSo() {
        // Staying is 24,000 and five years of staff, against 43,800.
        Verdict verdict = words(decide("onPrem.staffUsdPerYear=6000"));

        assertThat(verdict.headline()).startsWith("Provisional: Moving to Google Cloud costs $10200 less");
        assertThat(verdict.detail()).endsWith("Moving costs $19800 more than staying if it needs the same staff.");
        assertThat(words(decide("onPrem.staffUsdPerYear=6000", "monthlyItems=[{name: Ops, kind: staff, usd: 500}]"))
                        .headline())
                .startsWith("Staying on premises costs $19800 less");
    }
}
