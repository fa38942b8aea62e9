package org.liftplan.app.ui.estimate;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.liftplan.app.ui.charts.BarPlot;
import org.liftplan.app.ui.charts.ChartCard;
import org.liftplan.app.ui.charts.ColumnPlot;
import org.liftplan.app.ui.forms.Fields;
import org.liftplan.app.ui.forms.PeriodQuestion;
import org.liftplan.app.ui.jobs.JobSheets;
import org.liftplan.app.ui.kit.Choices;
import org.liftplan.app.ui.kit.Notices;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.app.ui.session.Latest;
import org.liftplan.app.ui.session.Priced;
import org.liftplan.app.ui.session.Session;
import org.liftplan.app.ui.text.Formats;
import org.liftplan.app.ui.text.Names;
import org.liftplan.core.chart.CostCharts;
import org.liftplan.core.estimate.Coverage;
import org.liftplan.core.workload.Grouping;

/** The live result: the figure, reasons to doubt it, and where the money goes. */
final class ResultsView extends BorderPane {
    private static final List<Grouping> GROUPINGS =
            List.of(Grouping.ACCOUNT, Grouping.USER, Grouping.PARTITION, Grouping.NAME, Grouping.STATE);

    private final JobSheets sheets;
    private final ObjectProperty<Grouping> grouping = new SimpleObjectProperty<>(Grouping.ACCOUNT);

    ResultsView(Session session, JobSheets sheets) {
        this.sheets = sheets;

        ObservableValue<@Nullable Priced> priced = session.live().pricedProperty();
        RangeModel range = new RangeModel(session);
        VBox top = new VBox(14);
        VBox assumed = new VBox();
        ChartCard byMonth = new ChartCard(new ColumnPlot()
                .onPick(month ->
                        sheets.openRuns("Jobs of " + month, estimate -> estimate.runs(Grouping.MONTH, month))));
        ComboBox<Grouping> by = Ui.styled(
                Choices.list(
                        GROUPINGS,
                        group -> Names.words(group.name().toLowerCase(Locale.ROOT)),
                        grouping,
                        grouping::set),
                "compact");
        ChartCard byGroup = new ChartCard(BarPlot.stacked().onPick(this::openGroup), by);
        ChartCard byMachine = new ChartCard(BarPlot.stacked()
                .onPick(name -> Optional.ofNullable(priced.getValue()).ifPresent(now -> openMachine(now, name))));
        Latest latest = session.workers().latest();
        Consumer<Priced> regroup = now -> {
            Grouping chosen = grouping.get();
            latest.request(() -> CostCharts.by(now.estimate(), chosen), chart -> byGroup.show(chart, now.money()));
        };
        grouping.addListener(
                (property, was, now) -> Optional.ofNullable(priced.getValue()).ifPresent(regroup));
        Ui.watch(priced, (Priced now) -> {
            top.getChildren().setAll(new HeadlineCard(now, range.text(), sheets));
            if (!now.estimate().coverage().unpriced().isEmpty()) {
                top.getChildren().add(unpriced(now.estimate().coverage()));
            }
            List<String> warnings = now.warnings().stream()
                    .filter(warning -> !now.estimate().coverage().shortfall().equals(Optional.of(warning)))
                    .toList();
            if (!warnings.isEmpty()) {
                top.getChildren().add(new Notices(warnings));
            }
            byMonth.show(now.byMonth(), now.money());
            byMachine.show(now.byMachine(), now.money());
            regroup.accept(now);
            assumed.getChildren()
                    .setAll(Ui.card(
                            "What this figure assumes",
                            now.assumptions().stream()
                                    .map(text -> Ui.note(Feather.INFO, text))
                                    .toArray(Node[]::new)));
        });
        setCenter(Ui.page(
                top,
                Ui.showWhile(
                        new PeriodQuestion(new Fields(session.draft())),
                        priced.map(now -> now.estimate().monthlyUsd() == null)),
                byMonth,
                Ui.columns(byGroup, byMachine),
                new WasteCard(session, sheets),
                assumed));
    }

    private Node unpriced(Coverage coverage) {
        VBox card = Ui.withId(
                "unpriced",
                Ui.styled(new VBox(Ui.label(coverage.shortfall().orElse(""), "card-title")), "notices", "grave"));
        for (Coverage.Unpriced group : coverage.unpriced()) {
            card.getChildren()
                    .add(Ui.row(
                            Ui.grow(Ui.paragraph(group.reason() + " " + group.remedy())),
                            Ui.link(
                                    "Show " + Formats.count(group.runs().size(), "run"),
                                    () -> sheets.openRuns("Unpriced runs", estimate -> group.runs()))));
        }
        return card;
    }

    private void openGroup(String name) {
        Grouping chosen = grouping.get();
        sheets.openRuns("Jobs of " + name, estimate -> estimate.runs(chosen, name));
    }

    private void openMachine(Priced priced, String name) {
        priced.machines().stream()
                .filter(cost -> cost.vm().name().equals(name))
                .findFirst()
                .ifPresent(cost -> sheets.openRuns("Jobs on " + name, estimate -> estimate.runs(cost)));
    }
}
