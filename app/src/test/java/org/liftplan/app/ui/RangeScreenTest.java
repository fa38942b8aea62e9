package org.liftplan.app.ui;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.control.Label;
import org.junit.jupiter.api.Test;
import org.liftplan.core.scenario.Keys;

class RangeScreenTest extends WindowTest {

    @Test
    void anAnswerIsALinkAwayAndNarrowsTheRangeOnBothScreens() {
        openLab("cheapest-machine.yaml");
        interact(() -> session.draft().reset(Keys.CPU));
        awaitWords("from what you have not answered");
        String before = rangeInCompare();
        awaitWords("would narrow the range most");
        click("Go to “One Slurm CPU is”");
        click("A thread");
        assertThat(session.draft().scenario().get(Keys.CONFIRMED)).contains("machines.cpu");
        settle();

        String after = rangeInCompare();
        assertThat(after).isNotEqualTo(before);
        click("#nav-estimate");
        awaitWords("Range " + after);
    }

    private String rangeInCompare() {
        click("#nav-compare");
        click("#tab-sensitivity");
        return this.<Label>find("#range.hero").getText();
    }
}
