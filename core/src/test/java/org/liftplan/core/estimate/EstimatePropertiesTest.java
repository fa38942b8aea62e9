package org.liftplan.core.estimate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.liftplan.core.Fixtures.bare;
import static org.liftplan.core.Fixtures.estimate;
import static org.liftplan.core.Fixtures.history;
import static org.liftplan.core.Fixtures.job;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.liftplan.core.estimate.charges.Line;
import org.liftplan.core.estimate.charges.VmCharges;
import org.liftplan.core.estimate.placement.PoolReport;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.workload.Grouping;
import org.liftplan.core.workload.Workload;

class EstimatePropertiesTest {
    private static Workload anyHistory(Random random) {
        return history(IntStream.rangeClosed(1, 25)
                .mapToObj(id -> {
                    int nodes = 1 + random.nextInt(3);
                    return job(
                                    id,
                                    random.nextInt(70 * 86_400),
                                    1 + random.nextInt(id % 2 == 0 ? 100 : 900_000),
                                    "cpu=" + nodes * (1 + random.nextInt(40)) + ",mem="
                                            + nodes * (1 + random.nextInt(200)) + "G,node=" + nodes
                                            + (id % 7 == 0 ? ",gres/gpu=" + nodes + ",gres/gpu:t4=" + nodes : ""))
                            .replace("|lab|", "|lab" + id % 3 + "|");
                })
                .toArray(String[]::new));
    }

    @Property(tries = 40, seed = "1")
    void everyBreakdownAddsUpToTheTotal(
            @ForAll long seed, @ForAll Scenario.Mode mode, @ForAll boolean spot, @ForAll boolean custom) {
        Estimate estimate = estimate(
                anyHistory(new Random(seed)),
                bare(
                        "period=auto",
                        "servers=",
                        "placement={}",
                        "placement.mode=" + mode.name().toLowerCase(Locale.ROOT).replace('_', '-'),
                        "purchase=" + (spot && mode != Scenario.Mode.ALWAYS_ON ? "spot" : "on-demand"),
                        "machines.custom=" + custom,
                        "scratch.gib=100",
                        "nat.gibPerMonth=10",
                        "egress.gibPerJob=5",
                        "monthlyItems=[{name: staff, usd: 100}]",
                        "discounts={sustainedUse: true, negotiatedPercent: 7, commitments: [{family: n2d, vcpus: 16, memoryGib: 64, years: 3}, {flexibleUsdPerHour: 0.5, years: 1}]}"));
        double total = estimate.totalUsd();

        assertThat(Arrays.stream(Line.values()).mapToDouble(estimate::usd).sum())
                .isCloseTo(total, within(1e-6));
        assertThat(estimate.monthlyUsd())
                .isCloseTo(total * 730 / estimate.period().hours(), within(1e-6));
        for (Grouping grouping : Grouping.values()) {
            assertThat(estimate.by(grouping).stream()
                            .mapToDouble(CostGroup::totalUsd)
                            .sum())
                    .isCloseTo(total, within(1e-6));
        }
        for (Line line : Line.values()) {
            assertThat(estimate.byMonth().stream()
                            .mapToDouble(month -> month.usd(line))
                            .sum())
                    .isCloseTo(estimate.usd(line), within(1e-6));
        }
        assertThat(estimate.runs().nodeSets().stream().mapToDouble(NodeSet::usd).sum())
                .isCloseTo(
                        Stream.concat(VmCharges.LINES.stream(), Stream.of(Line.IDLE))
                                .mapToDouble(estimate::usd)
                                .sum(),
                        within(1e-6));
        assertThat(estimate.runs().all().stream()
                        .mapToDouble(run -> estimate.runs().explain(run.row()).totalUsd())
                        .sum())
                .isCloseTo(
                        estimate.runs().byShape().stream()
                                .filter(row -> row.usd() != null)
                                .mapToDouble(ShapeCost::usd)
                                .sum(),
                        within(1e-6));
        assertThat(estimate.usd(Line.IDLE)).isNotNegative();
        assertThat(estimate.runs().pools().stream().mapToLong(PoolReport::runs).sum())
                .isEqualTo(mode == Scenario.Mode.VM_PER_JOB ? 0 : estimate.pricedRuns());
    }

    @Property(tries = 25, seed = "2")
    void oneMoreFamilyNeverRaisesARunsCompute(@ForAll long seed) {
        Random random = new Random(seed);
        Workload workload = anyHistory(random);
        List<String> families = new ArrayList<>(List.of("e2", "n1", "n2", "n2d", "c2", "c3", "t2d", "m3"));
        Collections.shuffle(families, random);
        Estimate fewer = estimate(workload, bare("machines.families=" + families.subList(0, 2)));
        Estimate more = estimate(workload, bare("machines.families=" + families.subList(0, 3)));

        fewer.runs()
                .all()
                .forEach(run -> assertThat(more.runs().usd(run.row()))
                        .isLessThanOrEqualTo(fewer.runs().usd(run.row()) + 1e-6));
    }
}
