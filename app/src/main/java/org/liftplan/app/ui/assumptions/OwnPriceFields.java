package org.liftplan.app.ui.assumptions;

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
import org.liftplan.app.ui.session.Session;
import org.liftplan.app.ui.text.Money;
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
        Ui.watch(fields.value(scenario -> scenario.priceOverrides().keySet()), (Set<String> ids) -> {
            // A field that is emptied on the way to another number must not vanish under the cursor.
            if (!entries.isFocusWithin() || !shown.containsAll(ids)) {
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
                Fields.hint("This scenario uses the list prices of " + catalog.id()
                        + ". A contract's price can take the place of any rate."),
                Ui.showWhile(entries, Bindings.isNotEmpty(entries.getChildren())),
                fields.unpriceable("priceOverrides"),
                Ui.link(
                        "Pick a rate on the Prices screen",
                        () -> session.screenProperty().set(Session.Screen.PRICES)));
    }

    private static Node entry(Session session, Rate rate) {
        NumberInput input = OverrideField.of(session, rate.id());
        input.setPromptText("list price");
        input.setMinWidth(104);
        Button remove = Ui.iconButton(
                "Go back to the list price",
                Feather.TRASH_2,
                () -> session.draft()
                        .set(
                                "priceOverrides",
                                OverrideField.with(session.draft().scenario(), rate.id(), null)));
        remove.setFocusTraversable(false);
        return Ui.styled(
                new VBox(
                        Ui.row(
                                Ui.grow(Ui.paragraph(RateTitles.full(rate.id()), "strong")),
                                Ui.withId("remove-own-price", remove)),
                        Ui.row(
                                Ui.label("$"),
                                input,
                                Ui.muted("per " + rate.unit().label())),
                        Ui.message(input.problem(), "field-error"),
                        Fields.hint("Listed at " + Money.USD.exact(rate.usd()) + ", "
                                + RatePath.of(rate.id()).region())),
                "entry");
    }
}
