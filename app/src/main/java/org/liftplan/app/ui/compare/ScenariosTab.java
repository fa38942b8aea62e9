package org.liftplan.app.ui.compare;

import static org.liftplan.app.ui.text.Texts.text;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.CheckBox;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.liftplan.app.ui.forms.AnswerPane;
import org.liftplan.app.ui.forms.Fields;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.app.ui.session.OpenWorkload;
import org.liftplan.app.ui.session.Session;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.service.Scenarios;
import org.liftplan.core.view.MoneyFormat;

/** The stored scenarios to tick, and their comparison on the current workload. */
final class ScenariosTab extends BorderPane {
    private final Session session;
    private final ObservableValue<Boolean> shown;
    private final Runnable toDecision;
    private final AnswerPane result;
    private final VBox boxes = Ui.styled(new VBox(), "fields");
    private final List<String> ticked = new ArrayList<>();
    private String tickedFor = "";
    private int request;

    ScenariosTab(Session session, ObservableValue<Boolean> shown, Runnable toDecision) {
        this.toDecision = toDecision;
        this.session = session;
        this.shown = shown;
        result = AnswerPane.ofEstimate(session);
        setLeft(Parts.form(
                Parts.heading(text("compare.scenariosToCompare")),
                Fields.hint(text("compare.scenariosHint")),
                boxes,
                new Variants(session, this::tickBesideCurrent)));
        setCenter(result);
        tickRelatives();
        session.draft().scenarioProperty().addListener((property, was, now) -> turnedTo(was.name(), now.name()));
        Parts.whenever(
                this::list,
                session.scenarios().names(),
                session.draft().scenarioProperty(),
                session.workloadProperty(),
                shown);
    }

    private List<String> names() {
        return session.scenarios().names().getValue();
    }

    /** A copy or a variant is named after its original, which comes first. Other scenarios may be another cluster's. */
    private void tickRelatives() {
        String current = session.draft().scenario().name();
        tickedFor = workloadName();
        ticked.clear();
        names().stream()
                .filter(name ->
                        name.equals(current) || name.startsWith(current + " ") || current.startsWith(name + " "))
                .sorted(Comparator.comparingInt(String::length))
                .forEach(ticked::add);
    }

    /** A scenario that the user turns to is one that they want to see, beside the one they came from. */
    private void turnedTo(String was, String now) {
        if (!workloadName().equals(tickedFor)) {
            tickRelatives();
        } else if (!was.equals(now) && !ticked.contains(now)) {
            if (!ticked.contains(was)) {
                ticked.clear();
                ticked.add(was);
            }
            ticked.add(now);
        }
    }

    private String workloadName() {
        OpenWorkload open = session.workloadProperty().get();
        return open == null ? "" : open.summary().name();
    }

    private void tickBesideCurrent(String name) {
        Stream.of(session.draft().scenario().name(), name)
                .filter(each -> !ticked.contains(each))
                .forEach(ticked::add);
        list();
    }

    private void list() {
        boxes.getChildren().setAll(names().stream().map(this::box).toList());
        compare();
    }

    private CheckBox box(String name) {
        CheckBox box = Ui.withId("compare-" + Fields.id(name), new CheckBox(name));
        box.setMnemonicParsing(false);
        box.setSelected(ticked.contains(name));
        box.setOnAction(event -> {
            ticked.remove(name);
            if (box.isSelected()) {
                ticked.add(name);
            }
            compare();
        });
        return box;
    }

    private void compare() {
        int mine = ++request;
        OpenWorkload open = session.workloadProperty().get();
        List<String> chosen = ticked.stream().filter(names()::contains).toList();
        if (shown.getValue()) {
            session.scenarios().compared().set(chosen);
        }
        if (open == null || chosen.size() < 2) {
            result.show(Ui.empty(
                    Feather.COLUMNS,
                    text("compare.tickTwo"),
                    text("compare.tickTwoAdvice"),
                    Ui.button(text("compare.duplicateThisScenario"), Feather.COPY, session.scenarios()::duplicate)));
            return;
        }
        result.show(Ui.empty(Feather.CLOCK, text("compare.pricingTheScenarios"), ""));
        if (shown.getValue()) {
            Scenario current = session.draft().scenario();
            String workload = session.workloadName();
            session.workers().store(() -> read(chosen, current, workload), scenarios -> {
                if (mine == request) {
                    result.computeAfresh(
                            progress -> new ComparisonPage(
                                    session.liftplan().advice().compare(open.workload(), scenarios, progress),
                                    MoneyFormat.WINDOW.in(current)),
                            page -> page.view(toDecision));
                }
            });
        }
    }

    /** The current scenario's last edit may not be stored yet. */
    private List<Scenario> read(List<String> chosen, Scenario current, String workload) {
        Scenarios stored = session.liftplan().scenarios();
        return chosen.stream()
                .filter(stored.names()::contains)
                .map(name -> name.equals(current.name()) ? current : stored.open(name, workload))
                .toList();
    }
}
