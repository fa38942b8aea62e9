package org.liftplan.app.ui.forms;

import static org.liftplan.app.ui.text.Texts.text;

import java.util.function.BiFunction;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.liftplan.app.ui.kit.Accessible;
import org.liftplan.app.ui.kit.TableGrid;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.app.ui.session.ScenarioDraft;
import org.liftplan.core.estimate.storage.StorageComparison;
import org.liftplan.core.estimate.storage.StorageOption;
import org.liftplan.core.view.MoneyFormat;
import org.liftplan.core.view.NumberStyle;
import org.liftplan.core.view.TableSpec;
import org.liftplan.core.view.tables.StorageTables;

/** What goes beneath the storage fields: the cheapest product that serves, and the others, each a click away. */
final class StorageAdvice {
    private final ScenarioDraft draft;
    private final ObservableValue<@Nullable StorageComparison> comparison;

    /** {@code comparison} is null until the history has been measured. */
    StorageAdvice(ScenarioDraft draft, ObservableValue<@Nullable StorageComparison> comparison) {
        this.draft = draft;
        this.comparison = comparison;
    }

    Node files() {
        Button take = Ui.withId("take-storage", Ui.button("", null, () -> {
            StorageComparison now = comparison.getValue();
            if (now != null) {
                now.cheapest().ifPresent(this::take);
            }
        }));
        take.textProperty()
                .bind(comparison.map(now -> now.cheapest()
                        .filter(now::canTake)
                        .map(StorageAdvice::use)
                        .orElse("")));
        Label verdict = Ui.withId(
                "verdict-on-storage", Ui.message(comparison.map(now -> StorageTables.verdict(now, money()) + ".")));
        return Ui.showWhile(
                new VBox(
                        6,
                        verdict,
                        Ui.showWhile(take, take.textProperty().isNotEmpty()),
                        Ui.message(
                                comparison.map(now -> StorageTables.demand(now, NumberStyle.WINDOW)), "muted", "small"),
                        Ui.more(text("forms.compareProducts"), () -> table("file-systems", StorageTables::files))),
                comparison.map(now -> !now.files().isEmpty()));
    }

    Node classes() {
        return Ui.showWhile(
                Ui.more(text("forms.compareClasses"), () -> table("bucket-classes", StorageTables::classes)),
                comparison.map(now -> !now.classes().isEmpty()));
    }

    private Node table(String id, BiFunction<StorageComparison, MoneyFormat, TableSpec<StorageOption>> build) {
        VBox box = Ui.withId(id, new VBox(6));
        Ui.watch(comparison, (StorageComparison now) -> {
            TableSpec<StorageOption> table = build.apply(now, money());
            TableGrid<StorageOption> grid = new TableGrid<>(table)
                    .tools(option -> now.canTake(option)
                            ? Accessible.named(use(option), Ui.fixed(Ui.link(text("forms.use"), () -> take(option))))
                            : new Label());
            box.getChildren().setAll(grid.grid(), Fields.hint(table.note() + "."));
        });
        return box;
    }

    private void take(StorageOption option) {
        draft.change(option::applyTo);
    }

    private static String use(StorageOption option) {
        return text("forms.useProduct", StorageTables.name(option));
    }

    private MoneyFormat money() {
        return MoneyFormat.WINDOW.in(draft.scenario());
    }
}
