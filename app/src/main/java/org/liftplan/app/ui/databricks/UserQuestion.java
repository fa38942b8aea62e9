package org.liftplan.app.ui.databricks;

import static org.liftplan.app.ui.text.Texts.text;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import javafx.application.Platform;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.core.databricks.plan.PlanEdits;
import org.liftplan.core.databricks.plan.UserNeeded;
import org.liftplan.core.task.Refusal;

/** Asks whom clusters are dedicated to, and puts the answers into the plan. */
final class UserQuestion {
    private UserQuestion() {}

    static Node of(UserNeeded needed, PlanModel model, Runnable tryAgain) {
        Map<String, TextField> fields = new LinkedHashMap<>();
        StringProperty problem = new SimpleStringProperty("");
        Runnable save = () -> {
            Map<String, String> users = new HashMap<>();
            fields.forEach((cluster, field) -> users.put(cluster, field.getText()));
            problem.set(
                    users.values().stream().anyMatch(String::isBlank)
                            ? text("databricks.userMissing")
                            : model.edit(plan -> PlanEdits.dedicated(plan, users)));
            if (problem.get().isEmpty()) {
                tryAgain.run();
            }
        };
        VBox card = Ui.card(text("databricks.userQuestion"), Ui.paragraph(Refusal.explain(needed)));
        for (String cluster : needed.clusters()) {
            TextField field = Ui.withId("single-user-" + fields.size(), Ui.grow(new TextField()));
            field.setPromptText(text("databricks.singleUserPrompt"));
            field.setOnAction(event -> save.run());
            Label caption = Ui.label(text("databricks.userOf", cluster));
            caption.setLabelFor(field);
            caption.setMnemonicParsing(false);
            fields.put(cluster, field);
            card.getChildren().add(Ui.row(caption, field));
        }
        Node button = Ui.withId("save-users", Ui.button(text("databricks.userSave"), null, save));
        card.getChildren().add(Ui.row(Ui.grow(Ui.message(problem, "field-error")), Ui.spacer(), button));
        Platform.runLater(fields.values().iterator().next()::requestFocus);
        return card;
    }
}
