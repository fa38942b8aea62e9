package org.liftplan.app.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.ZoneOffset;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeoutException;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.liftplan.app.TestFiles;
import org.liftplan.core.ingest.ReadOptions;
import org.liftplan.core.scenario.ScenarioFormat;
import org.liftplan.core.service.Import;
import org.liftplan.core.task.Progress;

class OpeningWorkloadTest extends WindowTest {
    @Test
    void theWindowWaitsForAWorkloadAndCancellingKeepsTheOneThatWasOpen() throws TimeoutException {
        Import lab = session.liftplan()
                .imports()
                .read(List.of(TestFiles.LAB), ReadOptions.in(ZoneOffset.UTC), Progress.NONE);
        for (String name : List.of("first", "second")) {
            interact(() -> session.saveImport(name, lab, ScenarioFormat.defaults()));
            awaitText("#workload-picker", name);
        }
        CompletableFuture<Boolean> slowDisk = new CompletableFuture<>();
        try {
            interact(() -> {
                session.workers().store(slowDisk::join);
                session.openWorkload("first");
            });
            find("#busy");
            assertThat(lookup("#workload-picker").query().isDisabled()).isTrue();
            push(KeyCode.ESCAPE);
        } finally {
            slowDisk.complete(true);
        }

        awaitThat("the work to end", () -> !session.work().runningProperty().get());
        awaitText("#workload-picker", "second");
        restart();
        awaitText("#workload-picker", "second");
        interact(() -> session.openWorkload("first"));
        awaitText("#workload-picker", "first");
    }
}
