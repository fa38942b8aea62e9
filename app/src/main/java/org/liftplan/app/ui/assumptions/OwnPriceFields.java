package org.liftplan.app.ui.assumptions;

import static org.liftplan.app.ui.text.Texts.text;

import java.util.HashSet;
import java.util.Set;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.liftplan.app.ui.forms.Fields;
import org.liftplan.app.ui.forms.NumberInput;
import org.liftplan.app.ui.forms.OverrideField;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.app.ui.session.ScenarioDraft;
import org.liftplan.app.ui.session.Session;
import org.liftplan.core.scenario.Keys;
import org.liftplan.core.view.MoneyFormat;
import org.liftplan.pricing.Catalog;
import org.liftplan.pricing.Rate;
import org.liftplan.pricing.RatePath;
import org.liftplan.pricing.RateTitles;

/** The rates for which the scenario has the user's own price. New ones are picked on the Prices screen. */
final class OwnPriceFields {
    private OwnPriceFields() {}

    static Node of(Session session, Fields fields, Catalog catalog) {
        VBox entries = Fields.group();
        Set<String> shown = new HashSet<>();
        Ui.watch(fields.value(scenario -> scenario.get(Keys.PRICE_OVERRIDES).keySet()), (Set<String> ids) -> {
            // A field that is emptied on the way to another number must not vanish under the cursor.
            boolean typing = entries.isFocusWithin() && entries.getScene().getFocusOwner() instanceof NumberInput;
            if (!typing || !shown.containsAll(ids)) {
                shown.clear();
                shown.addAll(ids);
                entries.getChildren()
                        .setAll(ids.stream()
                                .sorted()
                                .flatMap(id -> catalog.rate(id).stream())
                                .map(rate -> entry(session, rate))
                                .toList());
            }
        });
        return Fields.group(
                Fields.hint(text("assumptions.ownPricesHint", catalog.id())),
                Ui.showWhile(entries, Bindings.isNotEmpty(entries.getChildren())),
                fields.unpriceable(Keys.PRICE_OVERRIDES.path()),
                Ui.link(
                        text("assumptions.pickRate"),
                        () -> session.screenProperty().set(Session.Screen.PRICES)));
    }

    private static Node entry(Session session, Rate rate) {
        NumberInput input = OverrideField.of(session, rate.id());
        input.setPromptText(text("assumptions.listPrice"));
        input.setMinWidth(104);
        ScenarioDraft draft = session.draft();
        Runnable clear = () -> draft.set(Keys.PRICE_OVERRIDES, OverrideField.with(draft.scenario(), rate.id(), null));
        Button remove = Ui.iconButton(text("assumptions.removeOwnPrice"), Feather.TRASH_2, clear);

        Node title = Ui.grow(Ui.paragraph(RateTitles.full(rate.id()), "strong"));
        Node unit = Ui.muted(text("common.perUnit", rate.unit().label()));
        String region = RatePath.of(rate.id()).region();
        return Ui.panel(
                "entry",
                Ui.row(title, Ui.withId("remove-own-price", remove)),
                Ui.row(Ui.label("$"), input, unit),
                Ui.message(input.problem(), "field-error"),
                Fields.hint(text("assumptions.listedAt", MoneyFormat.WINDOW.exact(rate.usd()), region)));
    }
}
