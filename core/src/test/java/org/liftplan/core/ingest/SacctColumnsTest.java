package org.liftplan.core.ingest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.liftplan.core.ingest.Histories.labText;
import static org.liftplan.core.ingest.Histories.read;
import static org.liftplan.core.ingest.Histories.totals;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.liftplan.core.Fixtures;
import org.liftplan.core.ingest.Histories.Totals;
import org.liftplan.core.workload.Run;
import org.liftplan.core.workload.Workload;
import org.liftplan.core.workload.columns.Column;

/** What each of sacct's columns tells, when the usual ones are missing, masked or cut short. */
class SacctColumnsTest {
    private static final String CLEAN = "7|fit|ana|main|8|01:00:00||\n";

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "8|fit|ben|gpu|4|01:00:00|a|b|c|sbatch -C a|b|c; fit",
                "8|x|y|ben|gpu|4|01:00:00|a|b|sbatch; x|y",
                "8|x|2|ben|gpu|4|01:00:00||cat x|wc; x|2"
            })
    void barsInSeveralColumnsShiftNothing(String row, String name) {
        Workload workload = Fixtures.workload(
                read("JobID|JobName|User|Partition|AllocCPUS|Elapsed|Constraints|SubmitLine\n" + CLEAN + row + "\n"));

        assertThat(Run.at(workload, 1))
                .extracting(Run::name, Run::user, Run::partition)
                .containsExactly(name, "ben", "gpu");
        assertThat(Fixtures.cpuSeconds(workload)).isEqualTo(12 * 3600);
    }

    @Test
    void theOtherRowsShowWhichOfTwoTextsHoldsTheBar() {
        Workload workload = Fixtures.workload(read("""
                JobID|JobName|User|Comment|Elapsed|NCPUS
                1|fit|ana||01:00:00|1
                2|fit|ana|a|b|01:00:00|1
                3|a|b|ana|c|01:00:00|1
                """));

        assertThat(IntStream.range(0, 3).mapToObj(row -> Run.at(workload, row).user()))
                .containsOnly("ana");
    }

    @Test
    void aRowThatSplitsEquallyWellWithOtherAmountsIsRejected() {
        Reading reading = read("JobID|Elapsed|JobName|NCPUS|Comment\n1|01:00:00|a|2|\n2|01:00:00|a|4|64|b\n");

        assertThat(reading.problems()).extracting(Ledger.Problem::line).containsExactly(3L);
    }

    @ParameterizedTest
    @CsvSource({
        "job-a, job-a.batch, job-a.0",
        "job.1, job.1.batch, job.1.0",
        "e4f1, 77ab, c9d2",
        "4e21, 4e21.batch, 4e21.0"
    })
    void stepsOfMaskedIdsAreStepsAndGiveTheirMeasurements(String job, String batch, String launched) {
        Reading reading = read("JobID|JobName|User|Elapsed|AllocCPUS|MaxRSS\n" + job + "|fit|ana|01:00:00|4|\n" + batch
                + "|batch||01:00:00|4|2048K\n" + launched + "|fit||00:30:00|4|1024K\n");

        assertThat(reading.steps()).isEqualTo(2);
        assertThat(totals(reading).cpuSeconds()).isEqualTo(14_400);
        assertThat(Column.measure(reading.records().values(Column.PEAK_MEMORY_MIB)[0]))
                .isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "AllocTRES|cpu=4,gres/shard=8,node=2|2|4shard",
                "AllocTRES|cpu=4,gres/shard:a100=3,gres/shard=3,node=1|1|a100_3shard",
                "AllocTRES|cpu=4,gres/mps=50|1|50mps",
                "AllocTRES|cpu=4,gres/gpu=3,gres/shard=24,node=1|3|''",
                "AllocTRES|cpu=4,gres/gpu=0,gres/shard=1,node=1|1|1shard",
                "AllocTRES|cpu=4,gres/gpumem=4G,gres/shard=0,node=1|0|''",
                "ReqTRES|cpu=4,gres/shard=1,node=3|3|1shard",
                "AllocGRES|mps:50|1|50mps"
            })
    void partOfAGpuCountsAsOneOnEachNode(String column, String list, int gpus, String type) {
        Workload workload = Fixtures.workload(read("JobID|Elapsed|NCPUS|" + column + "\n1|01:00:00|4|" + list + "\n"));

        assertThat(workload.values(Column.GPUS)).containsExactly(gpus);
        assertThat(workload.text(Column.GPU_TYPE, 0)).isEqualTo(type);
    }

    @Test
    void theRequestNeverOverridesTheAllocation() {
        String request = "cpu=1,gres/gpu=1,mem=1G,node=1";

        assertThat(totals(read("JobID|ElapsedRaw|ReqTRES|AllocTRES\n1|10|" + request + "|cpu=64,mem=8G,node=2\n")))
                .isEqualTo(new Totals(1, 640, 0L, 20L, 81_920L));
        assertThatThrownBy(() -> read("JobID|ElapsedRaw|ReqTRES\n1|10|" + request + "\n"))
                .isInstanceOf(Question.class)
                .hasMessageContaining("--map \"ReqTRES=resources\"");
    }

    @ParameterizedTest
    @CsvSource({
        "Elapsed|CPUTimeRAW, 01:00:00|28800",
        "Start|End|CPUTime, 1775001600|1775005200|08:00:00",
        "NCPUS|CPUTime, 8|08:00:00",
        "AllocTRES|CPUTimeRAW, cpu=8|28800"
    })
    void cpuTimeGivesTheCpusOrTheRunTime(String columns, String values) {
        Workload workload = Fixtures.workload(read("JobID|ReqCPUS|" + columns + "\n1|1|" + values + "\n"));

        assertThat(workload.values(Column.CPUS)).containsExactly(8);
        assertThat(workload.values(Column.ELAPSED)).containsExactly(3600);
    }

    @Test
    void anotherSchedulersCpuTimeIsNotTakenForSacctsOwn() {
        assertThatThrownBy(() -> read("Job,Runtime,CPU time\n1,01:00:00,02:00:00\n"))
                .hasMessageContaining("No column gives each job's CPUs");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "billing=4,cpu=4,gres/gpu=2,mem=3+|2",
                "billing=4,cpu=4,mem=32000M,no+|0",
                "cpu=4,mem=32000M,node=1,billi+|-1"
            })
    void theWholeItemsOfACutListAreRead(String list, int gpus) {
        assertThat(read(fixedWidth(list)).records().values(Column.GPUS)).containsExactly(gpus);
    }

    @ParameterizedTest
    @ValueSource(strings = {"billing=4,cpu=4,gres/gpu=1+", "billing=4,cpu=4,gres/gpu:a1+", "billing=4,cpu=4,gre+"})
    void aListThatIsCutInsideItsGpusIsRefused(String list) {
        assertThatThrownBy(() -> read(fixedWidth(list)))
                .hasMessageContainingAll("cuts off the GPUs of job 1", "sacct -a");
    }

    private static String fixedWidth(String list) {
        String line = "%-12s %10s %10s %" + list.length() + "s \n";
        return line.formatted("JobID", "Elapsed", "NCPUS", "AllocTRES")
                + line.formatted("-".repeat(12), "-".repeat(10), "-".repeat(10), "-".repeat(list.length()))
                + line.formatted("1", "01:00:00", "4", list);
    }

    @ParameterizedTest
    @ValueSource(strings = {"parsable2.txt", "delimiter-comma.csv", "fixed-width-widths.txt"})
    void commentLinesAreLeftOutWhereverTheyStand(String file) {
        String comment =
                "# sacct -o JobID,JobName,User,Account,Partition,State,Submit,Start,End,Elapsed,NNodes,NCPUS\n";
        String text = labText(file).replaceFirst("\n(?= *1004)", "\n# 1003 ran twice, see the ticket\n");
        Reading reading = read(comment.repeat(250) + text + "#\n# end\n", Histories.LAB);

        assertThat(reading.problems()).isEmpty();
        assertThat(totals(reading)).isEqualTo(Histories.LAST_RUNS);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "#JobID|Elapsed|NCPUS\n1|01:00:00|4\n",
                "# made by ana\n# job_id,runtime_s,cores\n1,3600,4\n# 2,3600,4\n",
                "JobName|JobID|Elapsed|NCPUS\n# 1 of 2|1|01:00:00|4\n# a comment\n",
                "#,Job,Runtime (h),Cores\n1,#77,1,4\n",
                "Job,Runtime (h),Cores\n#77,1,4\n#note,,\n"
            })
    void aHeaderANameOrAnIdMayBeginWithAHash(String text) {
        assertThat(read(text).problems()).isEmpty();
        assertThat(totals(read(text)).cpuSeconds()).isEqualTo(14_400);
    }
}
