package org.liftplan.app.ui.prices;

import static org.liftplan.app.ui.text.Texts.text;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.liftplan.app.ui.forms.WorkView;
import org.liftplan.app.ui.kit.Grid;
import org.liftplan.app.ui.kit.TableGrid;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.app.ui.session.LongWork;
import org.liftplan.app.ui.session.OpenWorkload;
import org.liftplan.app.ui.session.ScenarioDraft;
import org.liftplan.app.ui.session.Session;
import org.liftplan.core.advice.PriceEffect;
import org.liftplan.core.view.MoneyFormat;
import org.liftplan.core.view.tables.PriceTables;
import org.liftplan.pricing.Catalog;
import org.liftplan.pricing.CatalogId;

/** What the shown catalog would do to each saved scenario that uses another, with the buttons that move them. */
final class ScenarioEffects extends VBox {
    private final PricesModel model;
    private final Session session;
    private final ObservableValue<Boolean> inView;
    private final LongWork work;
    private final VBox body = Ui.withId("price-effects", new VBox(10));

    ScenarioEffects(PricesModel model, ObservableValue<Boolean> inView) {
        this.model = model;
        this.session = model.session();
        this.inView = inView;
        work = session.workers().longWork();
        getStyleClass().add("card");
        getChildren()
                .addAll(
                        Ui.label(text("prices.yourScenarios"), "card-title"),
                        Ui.showWhile(new WorkView(work, true), work.runningProperty()),
                        Ui.showWhile(body, work.runningProperty().not()));
        ScenarioDraft draft = session.draft();
        Ui.onChange(this::update, inView, model.shown(), session.workloadProperty(), draft.scenarioProperty());
        update();
    }

    private void update() {
        Catalog to = model.shown().getValue();
        if (to == null || !inView.getValue()) {
            work.cancel();
            return;
        }
        OpenWorkload open = session.workloadProperty().get();
        body.getChildren().setAll(Ui.link(text("prices.priceTheScenarios"), this::update));
        String priced = open == null ? null : open.summary().name();
        Runnable price = () -> work.start(
                progress -> session.liftplan().priceUpdates().effects(to.id().toString(), priced, progress),
                effects -> show(effects, to.id(), open),
                session::report);
        // Wait for the store's thread first, so that edits on their way to the disk are priced too.
        session.workers().store(() -> true, saved -> price.run());
    }

    private void show(List<PriceEffect> effects, CatalogId to, @Nullable OpenWorkload open) {
        if (effects.isEmpty()) {
            body.getChildren().setAll(Ui.paragraph(text("prices.noEffects", PricesModel.title(to)), "muted"));
            return;
        }
        Grid grid = new TableGrid<>(PriceTables.effects(effects, to.toString(), PricesModel::title, MoneyFormat.WINDOW))
                .cells(1, (effect, remark) -> Ui.paragraph(remark, "field-error"))
                .tools(effect -> {
                    Button move = Ui.button(text("prices.move"), null, () -> move(List.of(effect), to));
                    move.setDisable(!effect.movable());
                    return Ui.styled(move, Styles.SMALL, "move-scenario");
                })
                .grid();
        List<PriceEffect> movable =
                effects.stream().filter(PriceEffect::movable).toList();
        String basis = open == null
                ? text("prices.noWorkload")
                : text("prices.pricedOnWorkload", open.summary().name());
        HBox foot = Ui.row(Ui.grow(Ui.paragraph(basis + " " + text("prices.moveHint"), "muted", "small")));
        if (movable.size() > 1) {
            Button all = Ui.button(text("prices.moveAll", movable.size()), null, () -> move(movable, to));
            foot.getChildren().add(Ui.withId("move-all", Ui.accent(all)));
        }
        body.getChildren().setAll(grid, foot);
    }

    private void move(List<PriceEffect> effects, CatalogId to) {
        session.scenarios().move(effects.stream().map(PriceEffect::name).toList(), to.toString(), this::update);
    }
}
