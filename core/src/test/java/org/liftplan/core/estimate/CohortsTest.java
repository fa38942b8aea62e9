package org.liftplan.core.estimate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.liftplan.core.Fixtures.APRIL;
import static org.liftplan.core.Fixtures.DAY;
import static org.liftplan.core.Fixtures.bare;
import static org.liftplan.core.Fixtures.estimate;

import java.time.ZoneOffset;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.liftplan.core.Fixtures;
import org.liftplan.core.estimate.charges.Line;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.workload.Workload;

/** Like runs are priced together. A history of one run has nothing to group, so it tells what each must cost. */
class CohortsTest {
    private static final String HEADER = "JobID|State|Start|End|ElapsedRaw|TimelimitRaw|TotalCPU|AllocTRES";
    private static final List<String> JOBS = jobs();

    @ParameterizedTest
    @ValueSource(
            strings = {
                "placement.startupSeconds=90",
                "placement.startupSeconds=20;machines.processor=cascade-lake",
                "machines.processor=turin;machines.families=[n1]",
                "purchase=spot",
                "purchase=spot;spot.fallbackBy=recorded-time;spot.interruptionsPerHour=0.3",
                "purchase=spot;spot.fallback=false;spot.interruptionsPerHour=1",
                "purchase=flex-start",
                "rules=[{when: {minHours: 1}, speed: 0.7}, {when: {minCpus: 8}, exclude: true}]"
            })
    void runsCostTogetherWhatTheyCostAlone(String settings) {
        Scenario scenario = bare(
                ("period={from: 2026-04-02, to: 2026-04-05};placement.startupSeconds=90;" + settings).split(";", -1));
        Estimate together = estimate(history(JOBS), scenario);
        List<Estimate> alone = JOBS.stream()
                .map(job -> estimate(history(List.of(job)), scenario))
                .toList();

        assertThat(together.pricedRuns())
                .isPositive()
                .isEqualTo(alone.stream().mapToLong(Estimate::pricedRuns).sum());
        for (Line line : List.of(Line.COMPUTE, Line.STARTUP, Line.RERUNS)) {
            assertThat(together.usd(line))
                    .isCloseTo(alone.stream().mapToDouble(one -> one.usd(line)).sum(), withinPercentage(1e-8));
        }
        assertThat(together.runs().rows().mapToDouble(together.runs()::usd).sum())
                .isCloseTo(together.totalUsd(), withinPercentage(1e-8));
        for (String code : List.of("time-limit-outgrown", "multi-node", "gpus-unused", "flex-start-wait")) {
            long runs = alone.stream().filter(one -> !told(one, code).isEmpty()).count();
            assertThat(told(together, code)).as(code).matches(runs == 0 ? "" : ".* " + runs + " runs?\\b.*");
        }
    }

    @Test
    void aWorkloadRegroupsItsRunsForEachScenarioThatTellsThemApartOtherwise() {
        Workload shared = history(JOBS);
        for (String setting : List.of(
                "rules=[{when: {minCpus: 8}, speed: 2}, {when: {}, speed: 2}]",
                "rules=[{when: {minCpus: 8}, speed: 2}, {when: {}, speed: 3}]",
                "rules=[{when: {minCpus: 8}, speed: 2}, {when: {}, exclude: true}]",
                "rules=[{when: {minHours: 1}, speed: 2}, {when: {}, exclude: true}]",
                "machines={processor: turin, speedAppliesTo: busy-time}",
                "machines={processor: turin, speedAppliesTo: whole-run}",
                "filter={minCpus: 8}",
                "period={from: 2026-04-02, to: 2026-04-05}")) {
            Estimate afresh = estimate(history(JOBS), bare(setting));
            Estimate again = estimate(shared, bare(setting));

            assertThat(again.totalUsd()).as(setting).isEqualTo(afresh.totalUsd());
            assertThat(again.warnings()).as(setting).isEqualTo(afresh.warnings());
        }
    }

    private static String told(Estimate estimate, String code) {
        return estimate.notices().stream()
                .filter(notice -> notice.code().equals(code))
                .map(notice -> notice.statement())
                .findFirst()
                .orElse("");
    }

    /** Few shapes and limits, with times from a second to just under the limit, and some across the period's ends. */
    private static List<String> jobs() {
        Random random = new Random(22);
        List<String> shapes =
                List.of("cpu=2,mem=4G,node=1", "cpu=16,mem=32G,node=2", "cpu=4,mem=16G,node=1,gres/gpu:h100=1");
        return IntStream.rangeClosed(1, 90)
                .mapToObj(id -> {
                    int limit = random.nextBoolean() ? 60 : 2880;
                    long seconds = 1 + (long) (Math.pow(random.nextDouble(), id % 2 == 0 ? 8 : 0.3) * (60 * limit - 1));
                    long start = APRIL + (long) (random.nextDouble() * 5 * DAY);
                    long busy = (long) (seconds * random.nextDouble() * 1.5);
                    return "%d|COMPLETED|%d|%d|%d|%d|%d:%02d:%02d|%s"
                            .formatted(
                                    id,
                                    start,
                                    start + seconds,
                                    seconds,
                                    limit,
                                    busy / 3600,
                                    busy / 60 % 60,
                                    busy % 60,
                                    shapes.get(random.nextInt(shapes.size())));
                })
                .toList();
    }

    private static Workload history(List<String> jobs) {
        return Fixtures.workload(Fixtures.read(ZoneOffset.UTC, HEADER, String.join("\n", jobs)));
    }
}
