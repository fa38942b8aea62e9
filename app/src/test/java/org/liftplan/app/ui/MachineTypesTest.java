package org.liftplan.app.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import javafx.scene.control.MenuButton;
import org.junit.jupiter.api.Test;
import org.liftplan.core.scenario.Keys;
import org.liftplan.core.settings.Key;

/** The chart of cost against machine types, and pins and bans from the table of machines. */
class MachineTypesTest extends WindowTest {
    @Test
    void aClickOnTheChartSetsTheLimitAndAnotherLiftsIt() {
        openLab("cheapest-machine.yaml");
        click("#tab-machines-and-rules");
        awaitWords("With no limit, runs without GPUs use");

        click("#pick-4");
        awaitWords("A limit of 4 types");
        assertThat(value(Keys.MOST_TYPES)).isEqualTo(Optional.of(4));

        click("#pick-none");
        awaitWords("With no limit, runs without GPUs use");
        assertThat(value(Keys.MOST_TYPES)).isEmpty();
    }

    @Test
    void aMachineIsBannedAndPinnedFromItsRow() {
        openLab("cheapest-machine.yaml");
        interact(() -> session.draft().set(Keys.FAMILIES, List.of("n2")));
        click("#tab-machines-and-rules");

        mark("n2-standard-4", "Ban n2-standard-4");
        awaitText("#unmark-n2-standard-4", "Banned: n2-standard-4");
        assertThat(lookup("#mark-n2-standard-4").tryQuery()).isEmpty();

        click("#unmark-n2-standard-4");
        mark("n2-standard-4", "Pin the N2 family");
        awaitText("#unmark-n2", "Pinned: n2");
        assertThat(value(Keys.BANNED)).isEmpty();
    }

    @Test
    void tooFewTypesAreRefusedBesideTheField() {
        openLab("cheapest-machine.yaml");
        interact(() -> session.draft().set(Keys.PINNED, List.of("n2-standard-2", "n2-standard-4")));
        enter("#machines-mostTypes", "2");

        awaitWords("No set of 2 machine types holds every run and has the pinned types. Allow at least 3.");
    }

    private void mark(String type, String choice) {
        MenuButton menu = find("#mark-" + type);
        interact(() -> menu.getItems().stream()
                .filter(item -> item.getText().equals(choice))
                .findFirst()
                .orElseThrow()
                .fire());
    }

    private <T> T value(Key<T> key) {
        return onWindow(() -> session.draft().scenario().get(key));
    }
}
