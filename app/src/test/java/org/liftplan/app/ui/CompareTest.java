package org.liftplan.app.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import javafx.scene.control.Label;
import org.junit.jupiter.api.Test;
import org.liftplan.app.TestFiles;

/** Figures are those of the worked cases, which come from a separate implementation of the cost model. */
class CompareTest extends WindowTest {
    @Test
    void tickedScenariosAreComparedFromTheFirst() {
        openLab("cheapest-machine.yaml");
        click("#nav-compare");
        awaitWords("Tick two or more scenarios");
        interact(() -> session.scenarios().importFile(TestFiles.file("costs/cores-and-overheads.yaml")));
        // $1,049.800568 and $1,200.62223 in 195.331389 hours.
        awaitText("#compare-total-0", "$3,923");
        awaitText("#compare-change-1", "+$564");
        awaitWords("What changed");

        click("#compare-lab-baseline");
        awaitWords("Tick two or more scenarios");
        click("#compare-lab-baseline");
        awaitText("#compare-change-1", "-$564");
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

        awaitText("#compare-total-0", "$3,923");
        awaitText("#compare-total-1", best);
        assertThat(session.draft().scenario().name()).isEqualTo("lab baseline optimized");
        assertThat(session.draft().scenario().region()).isEqualTo("us-central1");
        click("#tab-optimize");
        awaitWords("Look for a cheaper set-up");
    }

    @Test
    void theVerdictWaitsForEveryCostOfStaying() {
        openLab("cheapest-machine.yaml");
        click("#nav-compare");
        click("#tab-sensitivity");
        find("#range");
        click("#tab-on-premises");
        enter("#onPrem-hardwareUsd", "60000");
        awaitWords("still lacks: power drawn");
        Stream.of("kw", "usdPerKwh", "staffUsdPerYear", "supportUsdPerYear", "spaceUsdPerYear")
                .forEach(key -> enter("#onPrem-" + key, "0"));
        // 60,000 / 3,923.36 is 15.3 months.
        awaitWords("The lines cross in month 16");
        awaitWords("Provisional: Staying on premises costs");
    }
}
