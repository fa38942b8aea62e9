package org.liftplan.app.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.TimeoutException;
import org.junit.jupiter.api.Test;
import org.liftplan.app.TestFiles;

/** Figures are those of the worked cases, which come from a separate implementation of the cost model. */
class MainJobTest extends WindowTest {

    @Test
    void aRealExportGoesThroughTheWizardToAFigureThatFollowsItsAssumptions() throws TimeoutException {
        dropFiles(TestFiles.LAB);
        click("#wizard-next-forward");
        find("#cpu-thread");
        choose("#machines-processor", "equal");
        choose("#machines-gpus-v100", "nvidia-tesla-a100");
        click("#wizard-next-forward");
        awaitText("#ledger-runs", "94");
        click("#wizard-finish");
        awaitWords("without storage");

        enter("#machines-mostTypes", "1000");
        click("GPUs, speeds and memory…");
        click("#machines-reserveMemory");
        click("Placement and servers");
        enter("#placement-startupSeconds", "0");
        enter("#placement-bootDiskGib", "0");
        click("#remove-servers");
        click("#remove-servers");
        click("Period and currency");
        click("First start to last end");
        // $1,049.800568 in 195.331389 hours.
        awaitText("#headline", "$3,923");

        choose("#region", "europe-west4");
        click("A whole core");
        click("#machines-reserveMemory");
        enter("#placement-startupSeconds", "120");
        enter("#placement-bootDiskGib", "50");
        // $1,201.003504 in the same time.
        awaitText("#headline", "$4,488");

        restart();
        awaitText("#headline", "$4,488");
    }

    @Test
    void answeringStorageAddsItAndUndoTakesItBack() {
        openLab("cheapest-machine.yaml");
        enter("#storage-0", "50");
        // The lab reads little, so 51,200 GiB of Filestore Basic HDD at $0.16 serve it.
        awaitText("#line-storage", "$8,192");
        awaitText("#headline", "$12,115");

        click("#undo");
        awaitText("#headline", "$3,923");
    }

    @Test
    void aBadValueIsExplainedBesideItsFieldAndChangesNothing() {
        openLab("cheapest-machine.yaml");
        enter("#egress-gibPerMonth", "lots");
        awaitWords("Type a number");
        awaitText("#headline", "$3,923");
    }

    @Test
    void aFigureOpensToItsJobsAndAJobToItsArithmetic() {
        openLab("cheapest-machine.yaml");
        click("#pick-genomics");
        awaitText("#job-count", "54 records");
        enter("#job-search", "bwa_align");
        awaitText("#job-count", "1 record");
        click("1002");
        // 11,685 s of an e2-standard-16, which Google lists at $0.53609136 an hour.
        awaitText("#job-cost", "$1.74");
        awaitWords("vm/us-central1/e2/vcpu/on_demand");
    }

    @Test
    void unpricedRunsAreNamedBesideTheFigure() {
        openLab("too-big-for-family.yaml");
        awaitWords("without 9 unpriced runs");
        click("Show 9 runs");
        awaitText("#job-count", "9 records");
    }

    @Test
    void aFileThatCannotBePricedGetsTheReasonAndTheCommand() {
        dropFiles(TestFiles.file("slurm/default-parsable.txt"));
        awaitWords("No column gives the run time");
        awaitWords("sacct -a -S");
        assertThat(lookup("#wizard-next-forward").query().isDisabled()).isTrue();
    }

    @Test
    void aFilterNarrowsTheWorkloadAndTheEstimate() {
        openLab("cheapest-machine.yaml");
        click("#nav-workload");
        awaitText("#total-runs", "94");
        org.controlsfx.control.CheckComboBox<String> accounts = find("#filter-account");
        interact(() -> accounts.getCheckModel().check("imaging"));
        // 3,095,942 CPU-seconds in the accounting database.
        awaitText("#total-cpu-hours", "860");
        click("#nav-estimate");
        awaitWords("for 10 runs");
    }

    @Test
    void theSampleLabIsLabelledAsMadeUpInBothThemes() {
        click("#try-sample");
        find("#headline");
        click("#theme");
        click("#nav-workload");
        awaitWords("Demand over time");
        awaitText(".top-bar .badge", "Made-up data");
    }
}
