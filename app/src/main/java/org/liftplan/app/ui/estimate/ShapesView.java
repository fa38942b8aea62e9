package org.liftplan.app.ui.estimate;

import static org.liftplan.app.ui.text.Texts.text;

import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.liftplan.app.ui.forms.Fields;
import org.liftplan.app.ui.jobs.JobSheets;
import org.liftplan.app.ui.kit.Accessible;
import org.liftplan.app.ui.kit.Choices;
import org.liftplan.app.ui.kit.Notices;
import org.liftplan.app.ui.kit.TableGrid;
import org.liftplan.app.ui.kit.Tables;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.app.ui.session.Latest;
import org.liftplan.app.ui.session.Priced;
import org.liftplan.app.ui.session.Session;
import org.liftplan.app.ui.text.Names;
import org.liftplan.core.estimate.PricedRuns;
import org.liftplan.core.estimate.RuleCost;
import org.liftplan.core.estimate.ShapeCost;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.scenario.ScenarioFormat;
import org.liftplan.core.task.Refusal;
import org.liftplan.core.view.MoneyFormat;
import org.liftplan.core.view.NumberStyle;
import org.liftplan.core.view.TableSpec;
import org.liftplan.core.view.tables.MachineTables;
import org.liftplan.pricing.Lineup;

/** The job shapes with their machines, the dearest first, under the rules that override them. */
final class ShapesView extends VBox {
    private final Session session;
    private final JobSheets sheets;
    private final TableView<TableSpec.Row<ShapeCost>> table = Ui.withId(
            "shapes", Ui.styled(Accessible.named(text("estimate.jobShapes"), new TableView<>()), "dense", "jobs"));
    private MoneyFormat money = MoneyFormat.WINDOW;
    private Scenario shown = ScenarioFormat.defaults();

    private record Shapes(TableSpec<ShapeCost> shapes, List<RuleCost> rules) {}

    ShapesView(Session session, JobSheets sheets, ObservableValue<@Nullable Priced> priced) {
        this.session = session;
        this.sheets = sheets;
        setSpacing(14);
        for (TableSpec.Column spec : shapes(List.of(), money).columns()) {
            int index = table.getColumns().size();
            TableColumn<?, String> column = Tables.column(
                    table,
                    spec.heading(),
                    85 * spec.weight(),
                    row -> row.cells().get(index));
            column.setSortable(false);
            if (spec.content() == TableSpec.Content.FIGURES) {
                column.getStyleClass().add("numeric");
            }
        }
        table.setFixedCellSize(30);
        table.setPrefHeight(480);
        table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
        table.setPlaceholder(Ui.muted(text("estimate.noShapes")));
        Tables.onOpen(table, row -> open(Objects.requireNonNull(row.subject())));
        RulesView rules = Ui.withId("rules", new RulesView(session, sheets.sheet()));
        // Rows and buttons know their rules by number, which holds only for the scenario that they were made from.
        BooleanProperty working = new SimpleBooleanProperty();
        disableProperty().bind(working.or(session.live().staleProperty()));
        Latest latest = session.workers().latest();
        Ui.watch(priced, (Priced now) -> {
            working.set(true);
            PricedRuns runs = now.estimate().runs();
            latest.request(() -> new Shapes(shapes(runs.byShape(), now.money()), runs.byRule()), found -> {
                money = now.money();
                table.getItems().setAll(found.shapes().rows());
                table.refresh();
                rules.show(found.rules(), money);
                shown = now.estimate().scenario();
                working.set(false);
            });
        });
        getChildren()
                .addAll(
                        rules,
                        new VBox(
                                Ui.label(text("estimate.jobShapes"), "card-title"),
                                Fields.hint(text("estimate.shapesHint"))),
                        table);
    }

    private void open(ShapeCost cost) {
        Consumer<String> override = overriding(cost, shown);
        VBox card = new TableGrid<>(MachineTables.candidates(cost.chosen(), cost.runnersUp(), money))
                .tools(candidate -> {
                    String name = candidate.vm().machine().name();
                    return candidate.equals(cost.chosen())
                            ? new Label()
                            : Ui.withId("use-" + name, Ui.link(text("estimate.useThis"), () -> override.accept(name)));
                })
                .card();
        Lineup lineup = session.scenarios().catalog().getValue().lineup();
        ComboBox<String> any = Choices.list(Names.machines(lineup), name -> name, new SimpleStringProperty(), override);
        Ui.withId("any-machine", Accessible.named(text("estimate.otherMachine"), any));
        any.setPromptText(text("estimate.otherMachine"));
        if (!cost.passedOver().isEmpty()) {
            card.getChildren().add(Ui.paragraph(cost.passedOver()));
        }
        card.getChildren().addAll(Ui.row(any), Fields.hint(text("estimate.overrideHint")));
        String runs = cost.usd() == null
                ? text("estimate.runsWithoutPrice", cost.runs())
                : text("estimate.runsAndCost", cost.runs(), money.cents(cost.usd()));
        String title = text("estimate.jobsOf", Names.shape(cost.shape()));
        Runnable list = () -> sheets.openRuns(title, estimate -> estimate.runs().ofShape(cost));
        VBox top = new VBox(10, Ui.row(Ui.muted(runs), Ui.link(text("estimate.showPricedJobs"), list)));
        if (!cost.cliff().isEmpty()) {
            top.getChildren().add(new Notices(List.of(cost.cliff())));
        }
        sheets.sheet().open(Names.shape(cost.shape()), Ui.page(top, card));
    }

    private Consumer<String> overriding(ShapeCost cost, Scenario basis) {
        return machine -> {
            sheets.sheet().close();
            if (session.draft().scenario().rules().equals(basis.rules())) {
                session.draft().change(scenario -> cost.overriddenIn(scenario, machine));
            } else {
                session.report(new Refusal(text("estimate.rulesChanged")));
            }
        };
    }

    /** There can be thousands of shapes, so they are in a table that draws only the rows in view. */
    private static TableSpec<ShapeCost> shapes(List<ShapeCost> shapes, MoneyFormat money) {
        return MachineTables.shapes(shapes, shapes.size(), money).shownIn(NumberStyle.WINDOW);
    }
}
