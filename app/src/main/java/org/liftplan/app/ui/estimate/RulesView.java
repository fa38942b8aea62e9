package org.liftplan.app.ui.estimate;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.liftplan.app.ui.forms.Fields;
import org.liftplan.app.ui.kit.Grid;
import org.liftplan.app.ui.kit.Sheet;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.app.ui.session.Session;
import org.liftplan.app.ui.text.Formats;
import org.liftplan.app.ui.text.Money;
import org.liftplan.app.ui.text.Names;
import org.liftplan.core.estimate.RuleCost;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.workload.RunFilter;
import org.liftplan.pricing.Catalog;

/** The scenario's rules in their order, each with the runs and the money that it catches. */
final class RulesView extends VBox {
    private static final String RULES = "rules";
    private static final double MOST_HEIGHT = 230;

    private final Fields fields;
    private final ObservableValue<Catalog> catalog;
    private final Sheet sheet;
    private final ScrollPane list = new ScrollPane();

    RulesView(Session session, Sheet sheet) {
        catalog = session.scenarios().catalog();
        this.fields = new Fields(session.draft());
        this.sheet = sheet;
        getStyleClass().add("card");
        setMinHeight(USE_PREF_SIZE);
        list.setFitToWidth(true);
        list.setMinHeight(0);
        list.setMaxHeight(MOST_HEIGHT);
        getChildren()
                .addAll(
                        Ui.row(
                                Ui.grow(Ui.label("Rules", "card-title")),
                                Ui.withId(
                                        "add-rule",
                                        Ui.styled(Ui.button("Add a rule", Feather.PLUS, this::add), Styles.SMALL))),
                        list);
    }

    void show(List<RuleCost> rules, Money money) {
        Grid grid = new Grid("", "*The first rule that matches a run decides", ">Runs", ">Cost", ">");
        for (RuleCost cost : rules) {
            int index = cost.number() - 1;
            Button up = Ui.iconButton(
                    "Move up",
                    Feather.ARROW_UP,
                    () -> fields.editList(RULES, all -> Collections.swap(all, index, index - 1)));
            Button down = Ui.iconButton(
                    "Move down",
                    Feather.ARROW_DOWN,
                    () -> fields.editList(RULES, all -> Collections.swap(all, index, index + 1)));
            up.setDisable(index == 0);
            down.setDisable(index == rules.size() - 1);
            grid.row(
                    cost.number(),
                    Ui.paragraph(describe(cost.rule())),
                    Ui.withId(
                            "rule-runs",
                            new Label(Formats.number((double) cost.runs(), 0)
                                    + (cost.unpricedRuns() == 0 ? "" : " (" + cost.unpricedRuns() + " unpriced)"))),
                    money.rounded(cost.usd()),
                    Ui.styled(
                            new HBox(
                                    up,
                                    down,
                                    Ui.iconButton("Edit", Feather.EDIT_2, () -> edit(index)),
                                    Ui.iconButton(
                                            "Remove",
                                            Feather.TRASH_2,
                                            () -> fields.editList(RULES, all -> all.remove(index)))),
                            "tools"));
        }
        list.setContent(
                rules.isEmpty()
                        ? Ui.paragraph(
                                "None: every job gets the cheapest machine that fits. A rule can send some jobs to Spot, a family or one machine.",
                                "muted")
                        : grid);
    }

    private void add() {
        fields.editList(RULES, all -> all.add(Map.of()));
        edit(fields.draft().scenario().rules().size() - 1);
    }

    private void edit(int index) {
        sheet.open("Rule " + (index + 1), RuleForm.of(fields, catalog.getValue().lineup(), index, sheet::close));
    }

    private static String describe(Scenario.Rule rule) {
        RunFilter when = rule.when();
        List<String> conditions = new ArrayList<>();
        when.oneOf()
                .forEach((column, values) ->
                        conditions.add(column.name().toLowerCase(Locale.ROOT) + " " + String.join(" or ", values)));
        Optional.ofNullable(when.name()).ifPresent(name -> conditions.add("named " + name));
        Optional.ofNullable(when.gpu())
                .ifPresent(gpu -> conditions.add(
                        gpu.equals("true") ? "with GPUs" : gpu.equals("false") ? "without GPUs" : gpu + " GPUs"));
        bounds(conditions, when.hours(), "hours");
        bounds(conditions, when.cpus(), "CPUs");
        bounds(conditions, when.memoryGib(), "GiB");
        Optional.ofNullable(rule.shape()).ifPresent(shape -> conditions.add(MappingsView.describe(shape)));
        List<String> choices = Stream.of(
                        Optional.ofNullable(rule.machine()),
                        Optional.ofNullable(rule.families())
                                .map(families -> families.isEmpty() ? "any family" : String.join(" or ", families)),
                        Optional.ofNullable(rule.purchase())
                                .map(purchase -> purchase == Scenario.Purchase.SPOT ? "Spot" : "on demand"),
                        Optional.ofNullable(rule.gpu()).map(Names::gpu),
                        Optional.ofNullable(rule.speed()).map(speed -> "speed " + Formats.number(speed)))
                .flatMap(Optional::stream)
                .toList();
        return (conditions.isEmpty() ? "Every job" : String.join(", ", conditions)) + ": "
                + (rule.exclude()
                        ? "left out"
                        : choices.isEmpty() ? "as the scenario says" : String.join(", ", choices));
    }

    private static void bounds(List<String> conditions, RunFilter.Range range, String unit) {
        Optional.ofNullable(range.min())
                .ifPresent(min -> conditions.add("at least " + Formats.number(min) + " " + unit));
        Optional.ofNullable(range.max())
                .ifPresent(max -> conditions.add("at most " + Formats.number(max) + " " + unit));
    }
}
