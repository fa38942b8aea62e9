package org.liftplan.app.ui.compare;

import static org.liftplan.app.ui.text.Texts.text;

import java.util.ArrayList;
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
import org.liftplan.app.ui.text.Money;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.service.Scenarios;

/** The stored scenarios to tick, and their comparison on the current workload. */
final class ScenariosTab extends BorderPane {
    private final Session session;
    private final ObservableValue<Boolean> shown;
    private final Runnable toOnPremises;
    private final AnswerPane result;
    private final VBox boxes = Ui.styled(new VBox(), "fields");
    private final List<String> ticked = new ArrayList<>();
    private int request;

    ScenariosTab(Session session, ObservableValue<Boolean> shown, Runnable toOnPremises) {
        this.toOnPremises = toOnPremises;
        this.session = session;
        this.shown = shown;
        result = AnswerPane.ofEstimate(session);
        setLeft(Parts.form(
                Parts.heading(text("compare.scenariosToCompare")),
                Fields.hint(text("compare.scenariosHint")),
                boxes,
                new Variants(session, this::tickBesideCurrent)));
        setCenter(result);
        String current = session.draft().scenario().name();
        names().stream().filter(name -> !name.equals(current)).limit(1).forEach(ticked::add);
        ticked.add(current);
        // A scenario that the user turns to is the one they want to see, beside the one they came from.
        session.draft().scenarioProperty().addListener((property, was, now) -> {
            if (!was.name().equals(now.name()) && !ticked.contains(now.name())) {
                if (!ticked.contains(was.name())) {
                    ticked.clear();
                    ticked.add(was.name());
                }
                ticked.add(now.name());
            }
        });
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
            session.workers().store(() -> read(chosen, current), scenarios -> {
                if (mine == request) {
                    result.computeAfresh(
                            progress -> new ComparisonPage(
                                    session.liftplan().advice().compare(open.workload(), scenarios, progress),
                                    Money.of(current)),
                            page -> page.view(toOnPremises));
                }
            });
        }
    }

    /** The current scenario's last edit may not be stored yet. */
    private List<Scenario> read(List<String> chosen, Scenario current) {
        Scenarios stored = session.liftplan().scenarios();
        return chosen.stream()
                .filter(stored.names()::contains)
                .map(name -> name.equals(current.name()) ? current : stored.open(name))
                .toList();
    }
}
