package org.liftplan.app.ui.prices;

import static org.liftplan.app.ui.text.Texts.text;

import java.util.ArrayList;
import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.PasswordField;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.liftplan.app.ui.forms.Fields;
import org.liftplan.app.ui.forms.WorkView;
import org.liftplan.app.ui.kit.Accessible;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.app.ui.session.LongWork;
import org.liftplan.app.ui.session.Workers;
import org.liftplan.core.service.PriceUpdates;
import org.liftplan.core.task.Refusal;

/** Asks for an API key, and fetches today's prices. */
final class RefreshCard extends VBox {

    private final PricesModel model;
    private final PriceUpdates updates;
    private final LongWork work;
    private final PasswordField key = Ui.withId("api-key", Ui.grow(new PasswordField()));
    private final CheckBox remember = new CheckBox(text("prices.keepKey"));
    private final BooleanProperty hasKey = new SimpleBooleanProperty();
    private final StringProperty problem = new SimpleStringProperty("");
    private final StringProperty keyNote = new SimpleStringProperty("");

    RefreshCard(PricesModel model) {
        this.model = model;
        Workers workers = model.session().workers();
        updates = model.session().liftplan().priceUpdates();
        work = workers.longWork();
        workers.latest().request(updates::hasKey, hasKey::set);
        Accessible.named(text("prices.apiKey"), key);
        key.promptTextProperty()
                .bind(hasKey.map(held -> held ? text("prices.replaceKeyPrompt") : text("prices.pasteApiKey")));
        key.setOnAction(event -> refresh());
        Node forget = Ui.showWhile(Ui.link(text("prices.forgetTheKey"), this::forgetKey), hasKey);
        Button button = Ui.accent(Ui.button(text("prices.refreshPrices"), Feather.REFRESH_CW, this::refresh));
        Node start = Ui.row(key, Ui.withId("start-refresh", button));
        start.disableProperty().bind(work.runningProperty());
        getStyleClass().add("card");
        getChildren()
                .addAll(
                        Ui.label(text("prices.refreshFromGoogle"), "card-title"),
                        Ui.paragraph(text("prices.refreshHint"), "muted"),
                        start,
                        Ui.withId("refresh-problem", Ui.message(problem, "field-error")),
                        Ui.row(remember, Ui.spacer(), forget),
                        Ui.message(keyNote, "muted", "small"),
                        Ui.showWhile(new WorkView(work, true), work.runningProperty()),
                        Ui.label(text("prices.keyStepsTitle"), "strong"),
                        Ui.paragraph(text("prices.keySteps")),
                        Fields.hint(text("prices.refreshLimits")));
    }

    private void forgetKey() {
        model.session().workers().latest().request(updates::forgetKey, held -> {
            hasKey.set(held);
            keyNote.set("");
        });
    }

    private void refresh() {
        String typed = key.getText().strip();
        if (typed.isEmpty() && !hasKey.get()) {
            problem.set(text("prices.pasteApiKeyFirst"));
            return;
        }
        boolean keep = remember.isSelected();
        problem.set("");
        work.start(
                progress -> updates.refreshWithKey(typed, keep, progress),
                done -> {
                    if (!typed.isEmpty()) {
                        keyNote.set(done.keyInKeyring() ? text("prices.keyInKeyring") : text("prices.keyInMemory"));
                    }
                    key.clear();
                    hasKey.set(true);
                    PriceUpdates.Update update = done.update();
                    List<String> notes = new ArrayList<>(update.notes());
                    if (keep && !typed.isEmpty() && !done.keyInKeyring()) {
                        notes.add(text("prices.noKeyring"));
                    }
                    model.arrived(new PriceUpdates.Update(update.changes(), update.added(), notes));
                },
                failure -> problem.set(Refusal.explain(failure)));
    }
}
