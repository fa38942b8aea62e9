package org.liftplan.app.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.liftplan.app.ui.session.Session;
import org.liftplan.core.ingest.ReadOptions;
import org.liftplan.core.scenario.ScenarioFormat;
import org.liftplan.core.service.Import;
import org.liftplan.core.task.Progress;

class NoticeLinksTest extends WindowTest {

    @Test
    void threeNoticesShowAndEachLinkFocusesItsControl(@TempDir Path folder) throws IOException {
        open(Files.writeString(folder.resolve("jobs.txt"), """
                JobID|User|Account|State|Start|End|AllocTRES
                1|ana|lab|COMPLETED|2026-04-01T00:00:00|2026-04-10T00:00:00|cpu=4,node=1,gres/gpu=2,gres/gpu:old=1,gres/gpu:t4=1
                2|ana|lab|COMPLETED|2026-04-20T00:00:00|2026-04-28T00:00:00|cpu=4,mem=8G,node=1
                3|bo|art|COMPLETED|2026-04-02T00:00:00|2026-04-02T01:00:00|cpu=4,mem=8G,node=1
                """), """
                period: {from: 2026-04-01, to: 2026-04-11}
                filter: {account: lab}
                placement: {nodes: 3}
                rules: [{when: {user: nobody}, purchase: spot}]
                """);
        find("#headline");

        assertThat(onWindow(() -> lookup(".notices .note").queryAll().stream()
                        .map(Node::getId)
                        .toList()))
                .containsExactly("notice-gpu-assumed", "notice-runs-outside-period", "notice-short-period");
        awaitWords("(old+t4) are priced with nvidia-tesla-a100 throughout. At stake: $");
        click(".notices > .hyperlink");
        assertThat(onWindow(() -> lookup(".notices .label").queryAllAs(Labeled.class).stream()
                        .map(Labeled::getText)
                        .toList()))
                .contains("Warning", "Note")
                .noneMatch(words -> words.contains("machines.") || words.contains("placement."));

        follow("gpu-assumed", "machines-gpus-old-t4");
        follow("runs-outside-period", "period");
        follow("no-storage", "storage-0");
        follow("memory-unknown", "machines-unknownMemoryGibPerCpu");
        follow("nodes-unused", "placement-mode");
        follow("runs-filtered", "filter-account");
        click("#nav-estimate");
        follow("rule-unused", "add-rule");
    }

    @Test
    void aLinkReachesThePlansOwnSettings(@TempDir Path folder) throws IOException {
        // A queue without its full path is the CapacityScheduler's, whose vcores cannot be trusted.
        open(
                Files.writeString(folder.resolve("apps.json"), """
                {"apps": {"app": [{"id": "application_1775001600000_0001", "user": "ana", "name": "etl", "queue": "default",
                  "state": "FINISHED", "finalStatus": "SUCCEEDED", "applicationType": "SPARK", "startedTime": 1775001600000,
                  "finishedTime": 1775005200000, "memorySeconds": 29491200, "vcoreSeconds": 7200}]}}
                """),
                "{databricks: {clusters: [{name: all, nodeType: n2-highmem-4, workers: 2, covers: {}}]}}");
        interact(() -> session.screenProperty().set(Session.Screen.ESTIMATE));
        click(".notices > .hyperlink");

        follow("cores-assumed", "databricks-gibPerCore");
    }

    private void open(Path file, String scenario) {
        Import read = session.liftplan().imports().read(List.of(file), ReadOptions.in(ZoneOffset.UTC), Progress.NONE);
        interact(() -> session.saveImport("history", read, ScenarioFormat.read(scenario)));
        awaitThat("the estimate", () -> session.live().pricedProperty().get() != null);
    }

    private void follow(String code, String control) {
        click("#notice-" + code + " .hyperlink");
        awaitThat(
                control + " to have the focus",
                () -> Stream.iterate(stage.getScene().getFocusOwner(), Objects::nonNull, Node::getParent)
                        .anyMatch(node -> control.equals(node.getId())));
        settle();
        Bounds place = onWindow(() -> {
            Node owner = stage.getScene().getFocusOwner();
            return owner.localToScene(owner.getLayoutBounds());
        });
        assertThat(place.getMinY()).as(control).isPositive();
        assertThat(place.getMaxY()).as(control).isLessThan(stage.getScene().getHeight());
    }
}
