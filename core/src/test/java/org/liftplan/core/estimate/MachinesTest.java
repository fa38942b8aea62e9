package org.liftplan.core.estimate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.liftplan.core.Fixtures.HOUR;
import static org.liftplan.core.Fixtures.bare;
import static org.liftplan.core.Fixtures.estimate;
import static org.liftplan.core.Fixtures.history;
import static org.liftplan.core.Fixtures.job;

import java.time.ZoneOffset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.liftplan.core.Fixtures;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.workload.Run;
import org.liftplan.core.workload.Workload;

class MachinesTest {
    private static Estimate one(String tres, String... settings) {
        return estimate(history(job(1, 0, HOUR, tres)), bare(settings));
    }

    /** One V100 allows 12 vCPUs, and they come in 1, 2, 4 and 8. */
    @ParameterizedTest
    @CsvSource({"8, 1, 1", "16, 1, 2", "8, 3, 4"})
    void anN1TakesTheSmallestCountOfGpusThatItsSizeAllows(int cpus, int gpus, double rented) {
        Estimate estimate = one("cpu=" + cpus + ",mem=4G,gres/gpu=" + gpus + ",gres/gpu:v100=" + gpus);

        assertThat(estimate.runs().explain(0).chosen().vm().gpus()).isEqualTo(rented);
    }

    @Test
    void h100JobsGoToA3HighUnlessARuleNamesA3Edge() {
        Workload h100 = history(job(1, 0, HOUR, "cpu=64,mem=512G,gres/gpu=8,gres/gpu:h100=8"));

        assertThat(estimate(h100, bare()).runs().nodeSets().get(0).vm().name()).isEqualTo("a3-highgpu-8g");
        assertThat(estimate(h100, bare("rules=[{machine: a3-edgegpu-8g}]"))
                        .runs()
                        .nodeSets()
                        .get(0)
                        .vm()
                        .name())
                .isEqualTo("a3-edgegpu-8g");
    }

    @Test
    void aCustomShapeWinsWherePredefinedOnesAreTooLarge() {
        Estimate estimate = one("cpu=6,mem=20G", "machines.families=[n2]", "machines.custom=true");

        assertThat(estimate.runs().explain(0).chosen().vm().name()).isEqualTo("n2-custom-6-20480");
        assertThat(estimate.totalUsd()).isCloseTo(6 * 0.03319155 + 20 * 0.00444885, within(1e-9));
    }

    /** 8 GiB and a quarter more is 10 GiB. The allocation is 64 GiB. */
    @ParameterizedTest
    @CsvSource({
        "COMPLETED, 1, 8G, 10240",
        "COMPLETED, 4, 8G, 65536",
        "COMPLETED, 1, 60G, 65536",
        "OUT_OF_MEMORY, 1, 8G, 65536"
    })
    void sizingByUseTrustsOnlyAWholePeak(String state, int tasks, String peak, double mib) {
        Workload workload = Fixtures.workload(Fixtures.read(
                ZoneOffset.UTC,
                "JobID|State|ElapsedRaw|AllocTRES|NTasks|MaxRSS",
                "1|" + state + "|3600|cpu=4,mem=64G,node=1||",
                "1.0|" + state + "|3600|cpu=4,mem=64G,node=1|" + tasks + "|" + peak));

        assertThat(estimate(workload, bare("machines.sizing=used"))
                        .runs()
                        .explain(0)
                        .needs()
                        .memoryMib())
                .isEqualTo(mib);
    }

    @Test
    void cliffsArePointedOut() {
        // A VM of 128 GiB gives jobs 131,072 - 400 - 3,840 MiB, so the job needs the N2 of twice that size or price.
        assertThat(one("cpu=16,mem=128G", "machines.families=[n2]", "machines.reserveMemory=true")
                        .runs()
                        .byShape()
                        .get(0)
                        .cliff())
                .isEqualTo("Costs 100% more than a job that asks for at most 123.85 GiB, which fits n2-highmem-16.");
        assertThat(one("cpu=8,mem=64G,gres/gpu=1,gres/gpu:h100=1")
                        .runs()
                        .byShape()
                        .get(0)
                        .cliff())
                .endsWith("but rents 8.");
    }

    @Test
    void overridingARowCatchesItsRunsAndNoOthers() {
        Workload workload = history(
                job(1, 0, HOUR, "cpu=4,mem=8G"),
                job(2, 0, HOUR, "cpu=8,mem=16G,node=2"),
                job(3, 0, HOUR, "cpu=4,mem=4G"));
        Scenario first = estimate(workload, bare()).runs().byShape().get(0).overriddenIn(bare(), "n2-standard-8");
        Scenario second = estimate(workload, first).runs().byShape().get(0).overriddenIn(first, "n2-standard-4");
        Estimate estimate = estimate(workload, second);

        // Three node-hours of 4 x 0.031611 + 16 x 0.004237, of which 8 GiB are not needed.
        assertThat(estimate.runs().byRule()).singleElement().satisfies(rule -> {
            assertThat(rule.runs()).isEqualTo(2);
            assertThat(rule.usd()).isCloseTo(3 * 0.194236, within(1e-9));
        });
        assertThat(estimate.runs().byShape().get(0).unusedShare()).isCloseTo(8 * 0.004237 / 0.194236, within(1e-9));
        assertThat(estimate.runs().ofShape(estimate.runs().byShape().get(0)))
                .extracting(Run::id)
                .containsExactly("2", "1");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "machines.families=[e2]; Too large for any e2 machine",
                "rules=[{machine: n2-standard-2}]; Too large for the rule's machine",
                "rules=[{machine: a2-highgpu-1g}]; has no price without GPUs",
                "purchase=spot; over ten times"
            })
    void anUnpricedRunSaysWhy(String setting, String reason) {
        Estimate estimate = one("cpu=64,mem=64G", "spot={interruptionsPerHour: 5, fallback: false}", setting);

        assertThat(estimate.runs().explain(0).totalUsd()).isNull();
        assertThat(estimate.runs().explain(0).notes().get(0)).contains(reason);
        assertThat(estimate.warnings()).contains("Leaves out 1 unpriced run, 100.0% of the CPU-hours.");
        assertThat(estimate.runs().byShape().get(0).usd()).isNull();
    }
}
