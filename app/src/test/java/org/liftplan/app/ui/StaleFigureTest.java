package org.liftplan.app.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;

class StaleFigureTest extends WindowTest {
    @Test
    void aFigureIsStaleUntilTheLatestEditIsPricedAndNoEarlierOneIsShown() {
        openLab("cheapest-machine.yaml");
        awaitThat("the first figure", () -> session.live().pricedProperty().get() != null && !isStale());
        List<String> shown = new CopyOnWriteArrayList<>();

        boolean marked = onWindow(() -> {
            session.live()
                    .pricedProperty()
                    .addListener((property, was, now) ->
                            shown.add(now.estimate().scenario().region()));
            session.draft().set("region", "us-east1");
            session.draft().set("region", "europe-west4");
            return isStale();
        });

        assertThat(marked).isTrue();
        awaitThat("the new figure", () -> !isStale());
        assertThat(shown).containsOnly("europe-west4");
    }

    private boolean isStale() {
        return session.live().staleProperty().get();
    }
}
