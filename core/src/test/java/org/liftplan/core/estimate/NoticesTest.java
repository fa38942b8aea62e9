package org.liftplan.core.estimate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.liftplan.core.Fixtures.DAY;
import static org.liftplan.core.Fixtures.HOUR;
import static org.liftplan.core.Fixtures.bare;
import static org.liftplan.core.Fixtures.estimate;
import static org.liftplan.core.Fixtures.history;
import static org.liftplan.core.Fixtures.job;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.liftplan.core.scenario.Keys;
import org.liftplan.core.support.Notice;
import org.liftplan.core.support.Notice.Severity;
import org.liftplan.core.workload.Workload;
import org.liftplan.pricing.Catalog;

class NoticesTest {

    private static final String SMALL = "cpu=2,mem=4G,node=1";
    private static final String TEN_DAYS = "period={from: 2026-04-01, to: 2026-04-11}";

    @ParameterizedTest
    @CsvSource({
        "0, NOTE",
        "0.0009, NOTE",
        "0.0099, NOTE",
        "0.01, WARNING",
        "0.47, WARNING",
        "1, BLOCKER",
        "7, BLOCKER",
        "NaN, NOTE"
    })
    void severityFollowsTheStake(double share, Severity expected) {
        assertThat(Notice.of("any", share, "Any.").severity()).isEqualTo(expected);
    }

    @Test
    void halfOfTheWorkOutsideThePeriodLeads() {
        Workload history = history(
                job(1, 0, 265 * HOUR / 2, SMALL),
                job(2, 4 * DAY, 265 * HOUR / 2, SMALL),
                job(3, 20 * DAY, 235 * HOUR, SMALL));

        Notice first =
                estimate(history, bare(TEN_DAYS, "storage=null")).notices().get(0);

        assertThat(first.code()).isEqualTo("runs-outside-period");
        assertThat(first.share()).isCloseTo(0.47, within(1e-9));
        assertThat(first.severity()).isEqualTo(Severity.WARNING);
        assertThat(first.setting()).isEqualTo("period");
    }

    @Test
    void aSliverOutsideThePeriodIsANote() {
        Estimate estimate = estimate(history(job(1, 0, 9 * DAY, SMALL), job(2, 20 * DAY, 60, SMALL)), bare(TEN_DAYS));

        assertThat(find(estimate, "runs-outside-period").severity()).isEqualTo(Severity.NOTE);
    }

    @Test
    void aRunInAPoolPutsItsIdleRoomAtStakeToo() {
        Estimate estimate = estimate(
                history(job(1, 0, HOUR, "cpu=4,mem=16G,node=1,gres/gpu=1,gres/gpu:old=1")),
                bare("placement.mode=shared-pool", "placement.idleSeconds=3600"));

        assertThat(find(estimate, "gpu-assumed").usd()).isCloseTo(estimate.totalUsd(), within(1e-9));
    }

    @Test
    void anAssumedGpuPutsTheCostOfItsRunsAtStake() {
        String onGpu = job(1, 0, HOUR, "cpu=4,mem=16G,node=1,gres/gpu=1,gres/gpu:old=1");
        Estimate estimate = estimate(history(onGpu, job(2, 0, 10 * DAY, SMALL)), bare());
        double alone = estimate(history(onGpu), bare()).totalUsd();

        Notice assumed = find(estimate, "gpu-assumed");

        assertThat(assumed.usd()).isCloseTo(alone, within(1e-9));
        assertThat(assumed.share()).isCloseTo(alone / estimate.totalUsd(), within(1e-9));
        assertThat(assumed.setting()).isEqualTo("machines.gpus.old");
        assertThat(assumed.text()).contains("machines.gpus");
    }

    @ParameterizedTest
    @CsvSource({"on-demand, 0.05", "spot, 0.2"})
    void oldPricesMatterMoreOnSpot(String purchase, double share) {
        Catalog catalog = Catalog.bundled();
        Estimate estimate = Estimate.of(
                history(job(1, 0, HOUR, SMALL)),
                bare("purchase=" + purchase, "spot.fallback=false"),
                catalog,
                catalog.asOf().plusDays(91));

        assertThat(find(estimate, "old-prices").share()).isCloseTo(share, within(1e-9));
    }

    @Test
    void halfOfTheWorkUnpricedPutsTheWholeFigureAtStake() {
        Estimate estimate = estimate(history(job(1, 0, HOUR, SMALL), job(2, 0, HOUR, "cpu=2,mem=900T,node=1")), bare());

        assertThat(find(estimate, "unpriced-runs").severity()).isEqualTo(Severity.BLOCKER);
    }

    @Test
    void onlyARemedyNamesAKeyAndEverySettingIsOne() {
        Workload history = history(job(1, 0, HOUR, "cpu=2,node=1,gres/gpu=1,gres/gpu:old=1"));
        Estimate estimate = estimate(
                history,
                bare(
                        "storage=null",
                        "placement.nodes=3",
                        "machines.gpus={a10: nvidia-l4}",
                        "rules=[{when: {user: bo}, purchase: spot}]"));

        assertThat(estimate.notices())
                .allSatisfy(notice -> assertThat(notice.code()).matches("[a-z]+(-[a-z]+)*"))
                .allSatisfy(notice ->
                        assertThat(notice.statement()).doesNotContain("machines.", "placement.", "repeatsPerMonth"))
                .filteredOn(notice -> notice.setting() != null)
                .hasSize(7)
                .allSatisfy(notice ->
                        assertThat(Keys.all()).anyMatch(key -> (notice.setting() + ".").startsWith(key.path() + ".")));
    }

    private static Notice find(Estimate estimate, String code) {
        return estimate.notices().stream()
                .filter(notice -> notice.code().equals(code))
                .findFirst()
                .orElseThrow();
    }
}
