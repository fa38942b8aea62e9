package org.liftplan.app.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;
import org.junit.jupiter.api.Test;
import org.liftplan.core.scenario.Keys;

class AssumptionFieldsTest extends WindowTest {
    @Test
    void onePoolGetsItsOwnNumberOfNodes() {
        openLab("cheapest-machine.yaml");
        click("Placement and servers");
        choose("#placement-mode", "always-on");
        enter("#pool-nodes-compute", "7");
        awaitThat(
                "the pool's size",
                () -> session.draft().scenario().get(Keys.POOL_NODES).equals(Map.of("compute", 7)));

        interact(() -> session.draft().set("placement.poolNodes", Map.of("gone.pool", 2)));
        TextField gone = find("#pool-nodes-gone-pool");
        interact(gone::clear);
        find("#headline");
        assertThat(session.draft().scenario().get(Keys.POOL_NODES)).isEmpty();
    }

    @Test
    void listsShowTheChoicesOfAScenarioThatWasChangedElsewhere() {
        openLab("cheapest-machine.yaml");
        interact(() -> session.draft().set("machines.families", List.of()));
        awaitWords("Cheapest of all x86");
        click("GPUs, speeds and memory…");

        interact(() -> session.draft().set("machines.families", List.of("n2", "c2d")));
        interact(() -> session.draft().set("machines.gpus", Map.of("*", "nvidia-l4")));

        awaitWords("n2, c2d");
        awaitWords("NVIDIA L4 (matched)");
    }

    @Test
    void aGpusFieldGivesItsMatchInTheRegionAndWhy() {
        openLab("cheapest-machine.yaml");
        click("GPUs, speeds and memory…");
        interact(() -> session.draft().set("machines.otherGpus", "matched"));
        interact(() -> session.draft().set("machines.gpus", Map.of()));
        awaitWords("NVIDIA V100 (the same)");

        interact(() -> session.draft().set("region", "asia-northeast1"));

        awaitWords("NVIDIA A100 (matched)");
        awaitWords("which the region lacks, and is matched to the A100");
    }

    @Test
    void storageTellsItsTerabytesWhatIsBoughtAndThePriceOfEachProduct() {
        openLab("cheapest-machine.yaml");
        enter("#storage-0", "45.5");
        choose("#storage-product-0", "filestore-zonal");
        // 45.5 x 2^40 bytes. Above 10 TiB, Filestore Zonal is sold in steps of 2.5 TiB, at $0.25 a GiB.
        awaitWords("That is 50 TB, bought as 47.5 TiB.");
        ComboBox<String> products = find("#storage-product-0");
        interact(products::show);
        awaitWords("Filestore Zonal, $256 a TiB a month");
        interact(products::hide);
    }

    @Test
    void theLinesAddUpToTheHeadline() {
        openLab("cheapest-machine.yaml");
        // $3,923.36 of compute, $1.40 of storage and $20.45 would each round down, to a sum of $3,944.
        interact(() -> {
            session.draft().set("storage", List.of(Map.of("product", "gcs-nearline", "gib", 140)));
            session.draft().set("monthlyItems", List.of(Map.of("name", "a", "usd", 20.45)));
        });
        awaitText("#headline", "$3,945");
        awaitText("#line-compute", "$3,923");
        awaitText("#line-storage", "$1");
        awaitText("#line-other", "$21");
    }

    @Test
    void aLineOpensOnHowItsPeriodMakesItsMonth() {
        openLab("cheapest-machine.yaml");
        click("#line-compute");
        awaitWords("$1,049.80 for the period, which is $3,923.36 a month");
    }
}
