package org.liftplan.app.ui.compare;

import static org.liftplan.app.ui.text.Texts.text;

import java.util.Objects;
import java.util.function.Function;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Tab;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Region;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.app.ui.session.Session;

/** The four ways to weigh a decision. A tab works only while it can be seen. */
public final class CompareView extends BorderPane {
    public CompareView(Session session) {
        getStyleClass().add("compare");
        getStylesheets()
                .add(Objects.requireNonNull(CompareView.class.getResource("compare.css"))
                        .toExternalForm());
        Tab decision = tab(session, "decision", text("compare.decision"), shown -> new DecisionTab(session, shown));
        Tab scenarios = tab(
                session,
                "scenarios",
                text("common.scenarios"),
                shown -> new ScenariosTab(session, shown, () -> select(decision)));

        setCenter(Ui.tabs(
                decision,
                scenarios,
                Ui.tab("optimize", text("compare.optimize"), new OptimizeTab(session, () -> select(scenarios))),
                tab(session, "sensitivity", text("compare.sensitivity"), shown -> new SensitivityTab(session, shown))));
    }

    private static void select(Tab tab) {
        tab.getTabPane().getSelectionModel().select(tab);
    }

    private static Tab tab(Session session, String id, String title, Function<ObservableValue<Boolean>, Node> content) {
        Tab tab = Ui.tab(id, title, new Region());
        tab.setContent(content.apply(
                tab.selectedProperty().and(session.screenProperty().isEqualTo(Session.Screen.COMPARE))));
        return tab;
    }
}
