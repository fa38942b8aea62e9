package org.liftplan.app.ui.estimate;

import static org.liftplan.app.ui.text.Texts.text;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.liftplan.app.ui.charts.ChartCard;
import org.liftplan.app.ui.charts.TypePlot;
import org.liftplan.app.ui.jobs.JobSheets;
import org.liftplan.app.ui.kit.Accessible;
import org.liftplan.app.ui.kit.TableGrid;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.app.ui.session.LongWork;
import org.liftplan.app.ui.session.Priced;
import org.liftplan.app.ui.session.Session;
import org.liftplan.core.estimate.NodeSet;
import org.liftplan.core.estimate.mapping.Vm;
import org.liftplan.core.scenario.Keys;
import org.liftplan.core.scenario.MachineMarks;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.view.chart.Chart;
import org.liftplan.core.view.chart.TypeChart;
import org.liftplan.core.view.tables.MachineTables;

/** What the number of machine types costs, and the machines in use, each of which can be pinned or banned. */
final class TypesView extends VBox {
    private static final int MOST_ROWS = 25;

    private final Session session;

    TypesView(Session session, JobSheets sheets, ObservableValue<@Nullable Priced> priced) {
        super(14);
        this.session = session;
        VBox machines = Ui.withId("machine-table", new VBox());
        Ui.watch(priced, (Priced now) -> {
            Scenario scenario = now.estimate().scenario();
            VBox card = new TableGrid<>(MachineTables.machines(now.machines(), MOST_ROWS, now.money()))
                    .cells(0, (set, name) -> Ui.link(name, () -> openRuns(sheets, set)))
                    .tools(set -> menu(set.vm(), scenario))
                    .card();
            card.getChildren().add(1, marks(scenario));
            machines.getChildren().setAll(card);
        });
        getChildren().addAll(chart(priced), machines);
    }

    /** It prices the workload a dozen more times, so the last chart stays, faded, until the next is ready. */
    private Node chart(ObservableValue<@Nullable Priced> priced) {
        ChartCard card = Ui.withId(
                "type-curve",
                new ChartCard(
                        new TypePlot().onPick(key -> session.draft().set(Keys.MOST_TYPES, TypeChart.limit(key))),
                        Ui.label(text("estimate.typesHint"), "muted", "small")));
        card.show(new Chart(text("estimate.pricingTypes"), "", Chart.USD, List.of(), List.of()));
        BooleanProperty hasCurve = new SimpleBooleanProperty(true);
        LongWork work = session.workers().longWork();
        card.opacityProperty()
                .bind(Bindings.when(work.runningProperty()).then(0.5).otherwise(1));
        Ui.watch(
                priced,
                (Priced now) -> work.start(
                        progress -> session.liftplan().advice().typeCurve(now.estimate(), progress),
                        curve -> {
                            if (now.equals(priced.getValue())) {
                                curve.ifPresent(found -> card.show(TypeChart.of(found, now.money()), now.money()));
                                hasCurve.set(curve.isPresent());
                            }
                        },
                        session::report));
        return Ui.showWhile(card, hasCurve);
    }

    private static void openRuns(JobSheets sheets, NodeSet set) {
        sheets.openRuns(
                text("estimate.jobsOn", set.vm().name()),
                estimate -> estimate.runs().on(set.vm()));
    }

    /** Pins are for runs without GPUs, so a machine with GPUs can only be banned. */
    private Node menu(Vm vm, Scenario scenario) {
        String type = vm.machine().name();
        String family = vm.machine().family();
        String title = family.toUpperCase(Locale.ROOT);
        List<String> pinned = scenario.get(Keys.PINNED);
        MenuButton menu = new MenuButton(vm.gpus() == 0 ? text("estimate.pinOrBan") : text("estimate.ban"));
        if (vm.gpus() == 0 && !pinned.contains(type)) {
            menu.getItems().add(item(text("estimate.pinType", type), MachineMarks::pin, type));
        }
        if (vm.gpus() == 0 && !pinned.contains(family)) {
            menu.getItems().add(item(text("estimate.pinFamily", title), MachineMarks::pin, family));
        }
        menu.getItems()
                .addAll(
                        item(text("estimate.banType", type), MachineMarks::ban, type),
                        item(text("estimate.banFamily", title), MachineMarks::ban, family));
        return Ui.withId(
                "mark-" + type,
                Accessible.named(
                        text("estimate.pinOrBanType", vm.name()),
                        Ui.styled(menu, Styles.FLAT, Styles.SMALL, "in-row")));
    }

    private MenuItem item(String label, BiFunction<Scenario, String, Scenario> mark, String name) {
        return Ui.menuItem(label, () -> session.draft().change(scenario -> mark.apply(scenario, name)));
    }

    /** The pins and bans, each a button that lifts it. */
    private Node marks(Scenario scenario) {
        FlowPane marks = new FlowPane(6, 6);
        Stream.concat(
                        scenario.get(Keys.PINNED).stream().map(name -> lifter(text("estimate.pinned", name), name)),
                        scenario.get(Keys.BANNED).stream().map(name -> lifter(text("estimate.banned", name), name)))
                .forEach(marks.getChildren()::add);
        marks.setManaged(!marks.getChildren().isEmpty());
        return marks;
    }

    private Node lifter(String label, String name) {
        Runnable lift = () -> session.draft().change(scenario -> MachineMarks.unmark(scenario, name));
        return Ui.withId(
                "unmark-" + name,
                Accessible.named(
                        text("estimate.liftMark", label), Ui.styled(Ui.button(label, Feather.X, lift), Styles.SMALL)));
    }
}
