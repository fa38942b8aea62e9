package org.liftplan.app.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.liftplan.app.ReportTotals;
import org.liftplan.app.TestFiles;

/** Figures are those of the worked cases, which come from a separate implementation of the cost model. */
class CompareTest extends WindowTest {
    @Test
    void tickedScenariosAreComparedFromTheFirst() {
        openLab("cheapest-machine.yaml");
        click("#nav-compare");
        click("#tab-scenarios");
        awaitWords("Tick two or more scenarios");
        interact(() -> session.scenarios().importFile(TestFiles.file("costs/cores-and-overheads.yaml")));
        // $1,049.800568 and $1,201.003504 in 195.331389 hours.
        awaitText("#total-1", "$3,923.36");
        awaitText("#total-3", "+$565.08");
        awaitWords("What changed");

        click("#compare-lab-baseline");
        awaitWords("Tick two or more scenarios");
        click("#compare-lab-baseline");
        awaitText("#total-3", "-$565.08");
    }

    @Test
    void oneClickMakesTheOptimizersResultAScenario() {
        openLab("cheapest-machine.yaml");
        click("#nav-compare");
        click("#tab-optimize");
        click("#vary-region");
        click("#optimize");
        String best = this.<Label>find("#best-found").getText();
        awaitWords("The catch:");

        click("#apply-best");

        awaitText("#total-1", "$3,923.36");
        double total = Double.parseDouble(this.<Label>find("#total-2").getText().replaceAll("[$,]", ""));
        assertThat(String.format(Locale.ROOT, "$%,.0f", total)).isEqualTo(best);
        assertThat(session.draft().scenario().name()).isEqualTo("lab baseline on Spot");
        assertThat(session.draft().scenario().region()).isEqualTo("us-central1");
        click("#tab-optimize");
        awaitWords("Look for a cheaper set-up");
    }

    @Test
    void learntMemoryComesWithTheRequestsToMake(@TempDir Path folder) throws IOException {
        openAsLab(nightly(folder), "cheapest-machine.yaml");
        click("#nav-compare");
        click("#tab-optimize");
        click("#optimize");

        awaitWords("Ask for the memory that each job's earlier runs used");
        awaitWords("Turnaround");
        // 8 GiB and a quarter.
        awaitWords("10 GiB");
        find("#save-requests");
    }

    /** Forty nights of a job of two hours, which asks for 64 GiB and uses 8. */
    private static Path nightly(Path folder) throws IOException {
        List<String> lines =
                new ArrayList<>(List.of("JobID|User|State|Submit|Start|End|Timelimit|AllocTRES|MaxRSS|JobName"));
        for (int night = 1; night <= 40; night++) {
            long start = 1_775_001_600L + night * 86_400L;
            String run = "|COMPLETED|" + start + "|" + start + "|" + (start + 7200) + "|04:00:00|cpu=4,mem=64G,node=1|";
            lines.add(night + "|ana" + run + "|backup-" + night);
            lines.add(night + ".batch|" + run + "8G|batch");
        }
        return Files.write(folder.resolve("nightly.txt"), lines);
    }

    @Test
    void spotCommitmentsAndStayingComeSideBySideAndGoIntoTheReport(@TempDir Path folder) throws IOException {
        openAsLab(nightly(folder), "storage-egress-servers.yaml");
        click("#nav-compare");
        click("#tab-scenarios");
        click("#variant-purchase");
        awaitWords("Spot, which Google can interrupt");
        click("#variant-commitments");
        awaitWords("used or not");
        awaitWords("is sized on 39 days of history");
        click("#add-staying");
        enter("#onPrem-hardwareUsd", "60000");
        enter("#onPrem-ageYears", "5");
        Stream.of("kw", "usdPerKwh", "staffUsdPerYear", "supportUsdPerYear", "spaceUsdPerYear")
                .forEach(key -> enter("#onPrem-" + key, "0"));
        click("#tab-scenarios");
        awaitWords("$60,000 of hardware at the start");

        click("#report");
        TextField file = find("#report-file");
        awaitThat("a name to be offered", () -> !file.getText().isEmpty());
        interact(() -> file.setText(folder.resolve("options.pdf").toString()));
        click("#report-export");
        awaitText("#report-saved", "Saved options.pdf");

        assertThat(ReportTotals.text(folder.resolve("options.pdf")))
                .contains("lab baseline on Spot", "lab baseline with commitments", "$1,000 $60,000");
    }

    @Test
    void aVariantThatSavesNothingIsNotAdded() {
        openLab("cheapest-machine.yaml");
        interact(() -> session.draft().set("repeatsPerMonth", 2));
        click("#nav-compare");
        click("#tab-scenarios");
        settle();
        click("#variant-commitments");
        awaitWords("no scenario was added. Commitments were not tried");
        assertThat(session.scenarios().names().getValue()).hasSize(1);
    }

    @Test
    void anotherWorkloadIsNotComparedWithThisOnesScenarios() {
        openLab("cheapest-machine.yaml");
        click("#nav-compare");
        click("#tab-scenarios");
        click("#variant-purchase");
        find("#total-2");

        interact(session::tryHadoopSample);
        awaitThat("the sample", () -> session.workloadProperty().get().summary().madeUp());
        click("#nav-compare");
        click("#tab-scenarios");

        awaitWords("Tick two or more scenarios");
        assertThat(session.scenarios().compared().get())
                .containsExactly(session.draft().scenario().name());
    }
}
