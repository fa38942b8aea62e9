package org.liftplan.app.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.regex.Pattern;
import javafx.scene.control.Label;
import org.junit.jupiter.api.Test;
import org.liftplan.core.scenario.Scenario;

class WhatIfTest extends WindowTest {

    @Test
    void overridingAShapeMakesARuleThatMovesTheFigure() {
        openLab("cheapest-machine.yaml");
        click("#tab-machines-and-rules");
        // The dearest shape is one assembly of 178,387 s.
        click("32 CPUs, 900 GiB");
        choose("#any-machine", "m1-ultramem-80");
        awaitText("#rule-runs", "1");
        // Infracost lists m1-ultramem-80 at $6,431.55 for a month with 30% off, so $12.5862 an hour.
        String cost = this.<Label>find("#rule-cost").getText();
        assertThat(Math.round(Double.parseDouble(cost.substring(1)))).isEqualTo(624);
        assertThat(session.draft().scenario().rules())
                .singleElement()
                .extracting(Scenario.Rule::machine)
                .isEqualTo("m1-ultramem-80");
    }

    @Test
    void theHeadlineGetsARange() {
        openLab("cheapest-machine.yaml");
        Label range = find("#range");
        awaitWords("from what you have not answered");
        List<Integer> bounds = Pattern.compile("\\$([\\d,]+)")
                .matcher(range.getText())
                .results()
                .map(found -> Integer.valueOf(found.group(1).replace(",", "")))
                .toList();
        // Eight days of history alone leave at least 14% on each side of $3,923.
        assertThat(bounds.get(0)).isBetween(2000, 3410);
        assertThat(bounds.get(1)).isBetween(4510, 8000);
    }

    @Test
    void aRuleIsWrittenInItsForm() {
        openLab("cheapest-machine.yaml");
        click("#tab-machines-and-rules");
        click("#add-rule");
        enter("#rules-0-when-account", "imaging, proteomics");
        click("#rules-0-exclude");
        click("Done");
        // The accounting database has 10 and 6 runs for them.
        awaitText("#rule-runs", "16");
        awaitWords("Jobs in the account imaging or proteomics are left out.");
    }

    @Test
    void commitmentsAndMonthlyItemsAreAddedAndRemoved() {
        openLab("cheapest-machine.yaml");
        click("Discounts");
        click("Commit to an hourly spend");
        enter("#discounts-commitments-0-flexibleUsdPerHour", "2");
        // $2 for each of a month's 730 hours.
        awaitText("#line-commitments", "$1,460");
        click("#remove-discounts-commitments");

        click("Other costs");
        click("Add licences, support or staff");
        enter("#monthlyItems-0-usd", "1000");
        awaitText("#headline", "$4,923");
    }

    @Test
    void aPoolIsReplayedAndReported() {
        openLab("cheapest-machine.yaml");
        click("Placement and servers");
        choose("#placement-mode", "shared-pool");
        find("#line-idle");
        click("#tab-capacity");
        awaitWords("Nodes of ");
        awaitWords("NVIDIA A100 GPUs");
    }

    @Test
    void aCurrencyTakesEffectWithItsRateWhichIsStated() {
        openLab("cheapest-machine.yaml");
        click("Period and currency");
        choose("#currency-code", "EUR");
        awaitText("#headline", "$3,923");
        enter("#currency-perUsd", "0.5");
        awaitText("#headline", "€1,962");
        awaitWords("your rate of 0.5 EUR");
    }
}
