package org.liftplan.core.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.liftplan.core.Fixtures;
import org.liftplan.core.ingest.ReadOptions;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.scenario.ScenarioFormat;
import org.liftplan.core.scenario.SiteKeys;
import org.liftplan.core.service.Import;
import org.liftplan.core.service.Liftplan;
import org.liftplan.core.service.Scenarios;
import org.liftplan.core.task.Progress;

/** The costs of staying and the nodes, which a workload keeps for all its scenarios. */
class WorkloadSiteTest {
    private static final String NODES = "[{count: 2, cpus: 8, memoryGib: 32, partitions: [hush-hush]}]";

    @TempDir
    Path temp;

    private Liftplan liftplan;
    private Scenarios scenarios;

    @BeforeEach
    void open() throws IOException {
        liftplan = Liftplan.open(temp.resolve("data"));
        scenarios = liftplan.scenarios();
        addJob("lab", 1);
        addJob("other", 1);
        List.of("name: A", "name: B", "{name: Own, version: 1, onPrem: {kw: 7}}")
                .forEach(text -> scenarios.save(ScenarioFormat.read(text)));
    }

    @AfterEach
    void close() {
        liftplan.close();
    }

    private void addJob(String workload, int id) throws IOException {
        Path file =
                Files.write(temp.resolve(workload + id), List.of(Fixtures.HEADER, Fixtures.job(id, 0, 60, "cpu=1")));
        Import read = liftplan.imports().read(List.of(file), ReadOptions.in(ZoneOffset.UTC), Progress.NONE);
        liftplan.imports().save(workload, read, Progress.NONE);
    }

    private void edit(String name, String key, String value) {
        Scenario before = scenarios.open(name, "lab");
        scenarios.saveEdit("lab", before, ScenarioFormat.withYaml(before, key, value));
    }

    private Optional<Double> kw(String name, String workload) {
        return scenarios.open(name, workload).get(SiteKeys.POWER_KW);
    }

    @Test
    void whatIsEnteredInOneScenarioIsSeenByAllOfThatWorkloadAlone() throws IOException {
        edit("A", "onPrem.kw", "12");
        edit("B", "site.nodes", NODES);
        edit("B", "onPrem.kw", "13");
        addJob("lab", 2);

        assertThat(kw("A", "lab")).contains(13.0);
        assertThat(scenarios.open("A", "lab").get(SiteKeys.SITE_NODES)).hasSize(1);
        assertThat(kw("A", "other")).isEmpty();

        edit("A", "site.nodes", "[]");
        assertThat(scenarios.open("B", "lab").get(SiteKeys.SITE_NODES)).isEmpty();
    }

    @Test
    void aScenarioThatStatesItsOwnCostsKeepsThemAndStillSharesTheNodes() {
        edit("A", "onPrem.kw", "12");
        assertThat(kw("Own", "lab")).contains(7.0);

        edit("Own", "onPrem.kw", "8");
        edit("Own", "site.nodes", NODES);
        assertThat(List.of(kw("Own", "lab"), kw("A", "lab"))).containsExactly(Optional.of(8.0), Optional.of(12.0));
        assertThat(scenarios.open("A", "lab").get(SiteKeys.SITE_NODES)).hasSize(1);
    }

    @Test
    void aRenamedScenarioGoesOnFollowingItsWorkload() {
        edit("A", "onPrem.kw", "12");
        scenarios.rename(scenarios.open("A", "lab"), "C");
        edit("B", "onPrem.kw", "13");

        assertThat(kw("C", "lab")).contains(13.0);
    }

    @Test
    void deletingTheWorkloadErasesThem() throws IOException {
        edit("A", "site.nodes", NODES);
        assertThat(Stores.bytes(temp.resolve("data")).contains("hush-hush")).isTrue();

        liftplan.workloads().delete("lab");
        addJob("lab", 1);

        assertThat(Stores.bytes(temp.resolve("data")).contains("hush-hush")).isFalse();
        assertThat(scenarios.open("A", "lab").get(SiteKeys.SITE_NODES)).isEmpty();
    }
}
