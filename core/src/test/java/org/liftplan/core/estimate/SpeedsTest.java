package org.liftplan.core.estimate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.liftplan.core.Fixtures.bare;
import static org.liftplan.core.Fixtures.estimate;

import java.time.ZoneOffset;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.liftplan.core.Fixtures;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.scenario.ScenarioFormat;
import org.liftplan.core.support.Notice;
import org.liftplan.core.workload.Workload;

/** The speeds are the published medians: N4D 2.1, E2 0.79, T2D 1.8 a vCPU and 0.9 a core, and a site's Milan 1.49. */
class SpeedsTest {
    private static final String CPUS = "cpu=2,mem=4G";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            cascade-lake | thread | n4d | 2.1
            milan        | thread | n4d | 1.4093960
            unknown      | thread | n4d | 1.4093960
            equal        | thread | n4d | 1
            cascade-lake | thread | e2  | 0.79
            cascade-lake | thread | t2d | 1.8
            cascade-lake | core   | n4d | 2.1
            cascade-lake | core   | t2d | 1.053
            turin        | thread | m4  | 1
            """)
    void aFamilysSpeedIsItsBenchmarkOverTheSites(String site, String cpu, String family, double speed) {
        Estimate estimate = priced(
                run("COMPLETED", "", CPUS),
                "machines.processor=" + site,
                "machines.cpu=" + cpu,
                "machines.families=" + family);

        assertThat(hours(estimate)).isCloseTo(10 / speed, within(1e-5));
    }

    @ParameterizedTest
    @CsvSource({
        "COMPLETED, 11:00:00, busy-time, 5",
        "COMPLETED, 02:00:00, busy-time, 9",
        "COMPLETED, '', busy-time, 5",
        "TIMEOUT, 11:00:00, busy-time, 10",
        "COMPLETED, 02:00:00, whole-run, 5"
    })
    void onlyBusyTimeShrinksOnAMachineTwiceAsFast(String state, String totalCpu, String appliesTo, double hours) {
        for (String mode : new String[] {"vm-per-job", "shared-pool"}) {
            Estimate estimate = priced(
                    run(state, totalCpu, CPUS),
                    "rules=[{machine: n2-standard-2, speed: 2}]",
                    "placement={mode: " + mode + ", idleSeconds: 0, startupSeconds: 0, bootDiskGib: 0}",
                    "machines.speedAppliesTo=" + appliesTo);

            assertThat(hours(estimate)).as(mode).isCloseTo(hours, within(1e-5));
        }
    }

    @Test
    void aVersionOneSpeedStillDividesTheWholeRun() {
        Scenario old = ScenarioFormat.read(
                "{version: 1, period: whole, servers: [], placement: {startupSeconds: 0, bootDiskGib: 0},"
                        + " machines: {families: n2, speed: {n2: 2}}}");

        assertThat(hours(estimate(run("COMPLETED", "02:00:00", CPUS), old))).isCloseTo(5, within(1e-9));
    }

    @Test
    void aGpuRunKeepsItsTimeOnASlowHost() {
        Estimate estimate = priced(
                run("COMPLETED", "", CPUS + ",gres/gpu=1,gres/gpu:v100=1"),
                "machines.processor=turin",
                "machines.speedFactor=0.5");

        assertThat(estimate.runs().explain(0).chosen().vm().machine().family()).isEqualTo("n1");
        assertThat(hours(estimate)).isCloseTo(10, within(1e-9));
    }

    @Test
    void theMachineIsChosenByTheCostOfTheWork() {
        Workload run = run("COMPLETED", "", "cpu=4,mem=16G");

        assertThat(priced(run).runs().explain(0).chosen().vm().name()).isEqualTo("e2-standard-4");
        assertThat(priced(run, "machines.processor=milan")
                        .runs()
                        .explain(0)
                        .chosen()
                        .vm()
                        .name())
                .isEqualTo("n4d-standard-4");
    }

    @Test
    void anAssumedProcessorAndAnOutgrownLimitAreNoticed() {
        Workload run = run("COMPLETED", "", CPUS);

        // Ten hours become 18.9 on an E2, past the limit of twelve.
        assertThat(codes(priced(run, "machines.processor=unknown", "machines.families=e2")))
                .contains("processor-assumed", "time-limit-outgrown");
        assertThat(codes(priced(run, "machines.processor=milan")))
                .doesNotContain("processor-assumed", "time-limit-outgrown");
    }

    private static Stream<String> codes(Estimate estimate) {
        return estimate.notices().stream().map(Notice::code);
    }

    private static Workload run(String state, String totalCpu, String tres) {
        return Fixtures.workload(Fixtures.read(
                ZoneOffset.UTC,
                "JobID|State|Start|End|ElapsedRaw|TimelimitRaw|AllocTRES|TotalCPU",
                "1|" + state + "|1767225600|1767261600|36000|720|" + tres + ",node=1|" + totalCpu));
    }

    private static Estimate priced(Workload workload, String... settings) {
        return estimate(workload, bare(settings));
    }

    private static double hours(Estimate estimate) {
        return estimate.totalUsd() / estimate.runs().explain(0).chosen().vm().usdPerHour();
    }
}
