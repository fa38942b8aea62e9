package org.liftplan.app.ui;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class OwnDbusTest extends WindowTest {
    @Test
    void aNodeTypeTakesOwnDbusAndGivesThemUp() {
        openLab("cheapest-machine.yaml");
        interact(() -> session.draft()
                .set(
                        "databricks",
                        Map.of("clusters", List.of(Map.of("name", "etl", "nodeType", "n2-highmem-4", "workers", 2)))));
        click("#nav-databricks");
        click("Assumptions");

        enter("#own-dbus .text-field", "1.5");
        awaitOwn(Map.of("n2-highmem-4", 1.5));
        push(KeyCode.SHORTCUT, KeyCode.A);
        push(KeyCode.BACK_SPACE);
        awaitOwn(Map.of());
    }

    private void awaitOwn(Map<String, Double> dbus) {
        await(
                "own DBUs of " + dbus,
                () -> Optional.ofNullable(session.draft().scenario().databricks())
                        .filter(plan -> plan.costing().dbusPerNode().equals(dbus)));
    }
}
