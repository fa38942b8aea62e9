package org.liftplan.app.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.liftplan.core.scenario.SiteKeys;

class SharedCostsTest extends WindowTest {
    private void awaitScenario(String name) {
        await(
                "the scenario " + name,
                () -> Optional.of(session.draft().scenario().name()).filter(shown -> shown.contains(name)));
    }

    private Optional<Double> kw() {
        return onWindow(() -> session.draft().scenario().get(SiteKeys.POWER_KW));
    }

    @Test
    void theCostsOfStayingAreEnteredOnceForEveryScenario() {
        openLab("cheapest-machine.yaml");
        interact(() -> session.draft().set(SiteKeys.POWER_KW, Optional.of(12.0)));
        interact(() -> session.scenarios().duplicate());
        awaitScenario("copy");
        interact(() -> session.scenarios().create());
        awaitScenario("New");
        assertThat(kw()).contains(12.0);

        interact(() -> session.draft().set(SiteKeys.POWER_KW, Optional.of(13.0)));
        interact(() -> session.scenarios().open("lab baseline copy"));
        awaitScenario("copy");
        assertThat(kw()).contains(13.0);
    }
}
