package org.liftplan.core.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.liftplan.core.Fixtures.DAY;
import static org.liftplan.core.Fixtures.HOUR;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.liftplan.core.Fixtures;
import org.liftplan.core.estimate.CostGroup;
import org.liftplan.core.estimate.Estimate;
import org.liftplan.core.estimate.RuleCost;
import org.liftplan.core.ingest.ReadOptions;
import org.liftplan.core.masking.Masking;
import org.liftplan.core.scenario.Keys;
import org.liftplan.core.scenario.MonthlyItem;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.scenario.ScenarioFormat;
import org.liftplan.core.scenario.SiteKeys;
import org.liftplan.core.service.Liftplan;
import org.liftplan.core.task.Progress;
import org.liftplan.core.workload.Grouping;
import org.liftplan.core.workload.Workload;
import org.liftplan.core.workload.columns.Column;
import org.liftplan.core.workload.columns.TextPool;

class MaskingTest {
    private static final ReportOptions MASKED =
            new ReportOptions(ReportOptions.DEFAULTS.sections(), ReportOptions.Paper.A4, true, true);
    private static final List<String> NAMES = List.of(
            "okonkwo",
            "иванова",
            "oncology",
            "ゲノム",
            "skunkworks",
            "longhaul",
            "platinum",
            "everest",
            "blastp",
            "tumour",
            "leaver",
            "xmutant",
            "hush");
    private static final String SCENARIO = """
            name: Oncology first
            period: whole
            filter: {user: [okonkwo, иванова, leaver]}
            rules:
              - {when: {name: "blastp*", account: oncology}, families: [n2]}
              - {when: {qos: platinum, partition: longhaul, maxCpus: 2}, machine: n2-standard-8}
            placement: {mode: always-on, poolNodes: {skunkworks: 1}}
            servers: [{name: everest-head, machine: e2-standard-2, diskGib: 20}]
            site: {nodes: [{count: 4, cpus: 8, partitions: [longhaul, leaver]}]}
            monthlyItems: [{name: Licence for okonkwo, usd: 50}, {name: Help desk, usd: 20}]
            """;

    private final Liftplan liftplan = Liftplan.withoutStore();

    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource
    void aMaskedFileHoldsNoOriginalName(ReportFormat format) throws IOException {
        Path file = folder.resolve("out" + format.extension());

        liftplan.reports()
                .write(
                        source(),
                        List.of(ScenarioFormat.read(SCENARIO)),
                        MASKED,
                        ReportFiles.approved(file),
                        Progress.NONE);

        assertThat(ReportFiles.everything(file).toLowerCase(Locale.ROOT))
                .doesNotContain(NAMES)
                .contains("account-1", "account-2");
    }

    @Test
    void thoseNamesAreThereWithoutMasking() throws IOException {
        Path file = folder.resolve("out.pdf");

        liftplan.reports()
                .write(
                        source(),
                        List.of(ScenarioFormat.read(SCENARIO)),
                        ReportOptions.DEFAULTS,
                        ReportFiles.approved(file),
                        Progress.NONE);

        assertThat(ReportFiles.everything(file))
                .contains(
                        "okonkwo",
                        "иванова",
                        "ゲノム",
                        "skunkworks",
                        "platinum",
                        "everest",
                        "blastp",
                        "leaver",
                        "xmutant",
                        "hush");
    }

    @Test
    void rulesCatchTheSameRunsUnderTheirAliases() throws IOException {
        Estimate open = liftplan.estimates().estimate(source().workload(), ScenarioFormat.read(SCENARIO));

        Report report = Report.of(
                source(),
                List.of(open.scenario(), Fixtures.bare("name=Plain")),
                MASKED,
                Fixtures::estimate,
                LocalDate.of(2026, 6, 1),
                Progress.NONE);

        Estimate masked = report.headline();
        assertThat(masked.runs().byRule()).extracting(RuleCost::runs).containsExactly(2L, 1L);
        assertThat(masked.by(Grouping.USER))
                .extracting(CostGroup::totalUsd)
                .isEqualTo(
                        open.by(Grouping.USER).stream().map(CostGroup::totalUsd).toList());
        assertThat(masked.scenario().get(SiteKeys.SITE_NODES).get(0).partitions())
                .hasSize(2)
                .allMatch(name -> name.startsWith("partition-"))
                .containsAll(masked.scenario().rules().get(1).when().oneOf().get(Column.PARTITION));
        assertThat(masked.scenario().get(Keys.MONTHLY_ITEMS))
                .extracting(MonthlyItem::name)
                .containsExactly("Item 1", "Help desk");
        assertThat(report.names()).containsExactly("Scenario 1", "Plain");
    }

    /** A new text column is masked until someone adds it to these. */
    @Test
    void everyTextColumnIsMaskedUnlessItIsKnownToHoldNoName() {
        TextPool secret = new TextPool("okonkwo".getBytes(StandardCharsets.UTF_8), new int[] {0, 7});
        Workload workload = Fixtures.history(Fixtures.job(1, 0, HOUR, "cpu=1,mem=1G,node=1"))
                .renamed((column, texts) -> secret, yarn -> yarn);

        Workload masked = new Masking(workload, "Lab", List.of()).workload();

        assertThat(Column.values())
                .filteredOn(column ->
                        column.isText() && masked.texts(column).text(1).equals("okonkwo"))
                .containsExactlyInAnyOrder(Column.ID_SUFFIX, Column.STATE, Column.GPU_TYPE, Column.CLOCK);
    }

    @ParameterizedTest
    @CsvSource({
        "always-on, rule 7, partition-1",
        "always-on, (unknown) lab, partition-1",
        "vm-per-job, rule 7 of okonkwo, pool-1"
    })
    void aPoolIsMaskedWhateverItsNameLooksLike(String mode, String partition, String alias) {
        Workload workload = Fixtures.history(
                Fixtures.job(1, 0, HOUR, "cpu=1,mem=1G,node=1").replace("|compute|", "|" + partition + "|"));
        Scenario scenario = Fixtures.bare("placement.mode=" + mode).with(Keys.POOL_NODES, Map.of(partition, 3));

        Report report = Report.of(
                new ReportSource("Lab", workload, false, List.of(), List.of()),
                List.of(scenario),
                MASKED,
                Fixtures::estimate,
                LocalDate.of(2026, 6, 1),
                Progress.NONE);

        assertThat(report.headline().scenario().get(Keys.POOL_NODES)).isEqualTo(Map.of(alias, 3));
    }

    @Test
    void noAliasPassesForAnotherRealName() {
        Workload workload = Fixtures.history(
                Fixtures.job(1, 0, HOUR, "cpu=1,mem=1G,node=1").replace("|ana|", "|user-2|"),
                Fixtures.job(2, 0, HOUR, "cpu=1,mem=1G,node=1"));

        Report report = Report.of(
                new ReportSource("Lab", workload, false, List.of(), List.of()),
                List.of(Fixtures.bare()),
                MASKED,
                Fixtures::estimate,
                LocalDate.of(2026, 6, 1),
                Progress.NONE);

        assertThat(report.headline().by(Grouping.USER))
                .extracting(CostGroup::name)
                .containsExactlyInAnyOrder("user-1", "user-3");
    }

    /** With a rejected row that quotes a name, a run too wide for its pool, and a file that is skipped with a note. */
    private ReportSource source() throws IOException {
        Path exports = Files.createDirectories(folder.resolve("hush"));
        Files.write(exports.resolve("tumour-notes.bin"), new byte[] {0, 1, 2, 3});
        Files.write(
                exports.resolve("okonkwo.txt"),
                List.of(
                        "JobID|Cluster|User|Account|Partition|QOS|JobName|State|Start|End|ElapsedRaw|AllocTRES",
                        row(1, "okonkwo|oncology|skunkworks|normal|blastp_1", "cpu=4,mem=8G,node=1"),
                        row(2, "иванова|oncology|longhaul|normal|blastp_tumour", "cpu=4,mem=8G,node=1"),
                        row(3, "иванова|ゲノム|skunkworks|normal|blastp_2", "cpu=8,mem=8G,node=1"),
                        row(4, "okonkwo|ゲノム|longhaul|platinum|tumour", "cpu=2,mem=8G,node=1"),
                        row(5, "okonkwo|oncology|skunkworks|normal|tumour", "cpu=8,mem=8G,node=4"),
                        "6|everest|okonkwo|oncology|skunkworks|normal|tumour|COMPLETED|xmutant|xmutant|xmutant|cpu=1"));
        return liftplan.reports()
                .source(liftplan.imports().read(List.of(exports), ReadOptions.in(ZoneOffset.UTC), Progress.NONE));
    }

    private static String row(int id, String names, String tres) {
        long start = Fixtures.APRIL + 2 * id * DAY;
        return id + "|everest|" + names + "|COMPLETED|" + start + "|" + (start + id * HOUR) + "|" + id * HOUR + "|"
                + tres;
    }
}
