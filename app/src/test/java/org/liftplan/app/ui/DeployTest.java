package org.liftplan.app.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.liftplan.app.TestFiles;
import org.liftplan.core.scenario.Keys;
import org.liftplan.core.scenario.Preset;

class DeployTest extends WindowTest {
    @TempDir
    Path out;

    @Test
    void aRealExportGoesThroughTheWizardToABlueprint() throws IOException {
        dropFiles(TestFiles.LAB);
        click("#wizard-next-forward");
        find("#cpu-thread");
        click("#wizard-next-forward");
        awaitText("#ledger-runs", "94");
        click("#wizard-finish");
        click("#tab-deploy");
        enter("#blueprint-folder", out.toString());
        click("#write-blueprint");
        awaitWords("Exported to");
        Path blueprint = out.resolve("blueprint.yaml");
        assertThat(blueprint).content().contains("partition_name: \"compute\"", "region: \"us-central1\"");

        Files.writeString(blueprint, "mine");
        interact(() -> session.draft().change(scenario -> scenario.with(Keys.BOOT_DISK_GIB, 0.0)));
        awaitWords("No boot disks were priced");
        interact(() -> session.draft().change(scenario -> scenario.with(Keys.REGION, "europe-west4")));
        settle();
        click("#write-blueprint");
        awaitWords("were edited");
        assertThat(blueprint).hasContent("mine");
        click("#overwrite-blueprint");
        awaitWords("Exported to");
        assertThat(blueprint).content().contains("region: \"europe-west4\"");
    }

    @Test
    void whatCannotBeBuiltLeadsToItsSettingAndBatchGetsNextflow() {
        openLab("cheapest-machine.yaml");
        interact(() -> session.draft().change(scenario -> scenario.with(Keys.MOST_TYPES, Optional.of(4))));
        click("#tab-deploy");
        awaitWords("needs a controller");
        interact(() -> session.draft().change(Preset.BATCH::apply));
        awaitWords("A Nextflow config");
        enter("#blueprint-folder", out.toString());
        click("#write-blueprint");
        awaitWords("Exported to");
        assertThat(out.resolve("nextflow.config")).content().contains("executor = 'google-batch'");
    }
}
