package org.liftplan.app.ui;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class ShareBarsTest extends WindowTest {
    @Test
    void theArrowKeysReadOutEachQueue() {
        interact(session::tryHadoopSample);
        awaitThat("the sample", () -> session.workloadProperty().get() != null);
        click("#nav-queues");
        Node bars = find(".share-bars");
        interact(bars::requestFocus);
        String first = onWindow(bars::getAccessibleText);
        push(KeyCode.DOWN);
        String second = onWindow(bars::getAccessibleText);

        assertThat(bars.isFocusTraversable()).isTrue();
        assertThat(second).contains("root.").isNotEqualTo(first);
        awaitWords(second.lines().toList().get(1));
    }
}
