package org.liftplan.app.ui.forms;

import static org.liftplan.app.ui.text.Texts.text;

import java.util.Map;
import java.util.TreeMap;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import org.liftplan.app.ui.kit.Accessible;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.app.ui.session.ScenarioDraft;
import org.liftplan.app.ui.session.Session;
import org.liftplan.core.scenario.Keys;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.pricing.Catalog;
import org.liftplan.pricing.RateTitles;

/** The field in which a scenario is given the user's own price for one rate. Blank stands for the list price. */
public final class OverrideField {
    private OverrideField() {}

    public static NumberInput of(Session session, String rateId) {
        ScenarioDraft draft = session.draft();
        ObservableValue<Catalog> catalog = session.scenarios().catalog();
        NumberInput input = new NumberInput(
                draft.scenarioProperty()
                        .map(scenario -> scenario.get(Keys.PRICE_OVERRIDES).get(rateId)),
                usd -> usd != null && catalog.getValue().rate(rateId).isEmpty()
                        ? text("forms.rateNotInCatalog")
                        : draft.type(Keys.PRICE_OVERRIDES, with(draft.scenario(), rateId, usd)));
        Accessible.named(text("forms.yourPriceFor", RateTitles.full(rateId)), input);
        return Ui.withId("own-" + Fields.id(rateId), Ui.styled(input, "own-price"));
    }

    /** A scenario's overrides with one set, or with null taken away. */
    public static Map<String, Double> with(Scenario scenario, String rateId, @Nullable Double usd) {
        Map<String, Double> own = new TreeMap<>(scenario.get(Keys.PRICE_OVERRIDES));
        own.compute(rateId, (id, was) -> usd);
        return own;
    }
}
