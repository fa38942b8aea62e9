package org.liftplan.core.slurm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.liftplan.core.slurm.Exports.export;
import static org.liftplan.core.slurm.Exports.history;
import static org.liftplan.core.slurm.Exports.run;

import java.time.ZoneOffset;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.liftplan.core.Fixtures;
import org.liftplan.core.estimate.Estimate;
import org.liftplan.core.support.Notice;
import org.liftplan.core.workload.Workload;

/** What the pages beside an export tell its reader to do. */
class ReadmeTest {
    /** Each run peaks at 4 GiB, which is 5 with a quarter of headroom. */
    @Test
    void learntMemoryComesWithTheRequestsThatItAssumes() {
        String runs = IntStream.range(0, 5)
                .mapToObj(i -> run(i + 1, i * 7200L, "cpu", "align", "60", "cpu=2,mem=64G,node=1"))
                .map(job -> job + "|\n" + job.replaceFirst("\\|", ".batch|") + "|4G")
                .collect(Collectors.joining("\n"));
        Workload history =
                Fixtures.workload(Fixtures.read(ZoneOffset.UTC, Fixtures.HEADER + "|TimelimitRaw|MaxRSS", runs));

        SlurmExport export = export(history, "machines.sizing=learnt");

        assertThat(export.files().get("memory.md")).contains("| align | ana | 2 | 64 GiB | 5 GiB | 5 | 0 |");
        assertThat(export.files().get("README.md")).contains("memory.md");
        assertThat(export(history).files()).doesNotContainKey("memory.md");
    }

    @Test
    void aMachineThatNeedsAReservationIsNamed() {
        Workload history = history(run(1, 0, "gpu", "a", "60", "cpu=8,mem=64G,node=1,gres/gpu=8,gres/gpu:h200=8"));

        assertThat(export(history).differences()).anyMatch(text -> text.matches("No a3-ultragpu-8g .* reservation.*"));
        assertThat(export(history, "purchase=flex-start").differences())
                .noneMatch(text -> text.contains("reservation"));
    }

    @Test
    void runsThatSpanGeneralPurposeNodesAreDoubted() {
        Workload history = history(
                run(1, 0, "mpi", "a", "60", "cpu=128,mem=128G,node=4"),
                run(2, 0, "mpi", "b", "60", "cpu=32,mem=32G,node=1"));
        Estimate general = Fixtures.estimate(history, Exports.scenario("machines.families=[n4d]"));
        Estimate hpc = Fixtures.estimate(history, Exports.scenario("machines.families=[c2d]"));

        assertThat(general.notices())
                .filteredOn(notice -> notice.code().equals("multi-node"))
                .singleElement()
                .extracting(Notice::statement)
                .asString()
                .contains("1 run of several nodes");
        assertThat(export(general).files().get("README.md")).contains("span nodes of n4dcpu32");
        assertThat(hpc.notices()).extracting(Notice::code).doesNotContain("multi-node");
        assertThat(export(hpc).files().get("README.md")).doesNotContain("span nodes");
    }
}
