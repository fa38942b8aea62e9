package org.liftplan.app.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import javafx.application.Platform;
import javafx.collections.FXCollections;
import javafx.scene.AccessibleAttribute;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import org.junit.jupiter.api.Test;
import org.liftplan.app.ui.kit.Accessible;
import org.liftplan.app.ui.kit.Dialogs;
import org.liftplan.app.ui.kit.Notices;
import org.liftplan.app.ui.kit.Sheet;
import org.liftplan.app.ui.kit.Ui;

class KitTest extends WindowTest {
    @Test
    void enterAnswersNoToAQuestionThatDestroys() {
        CompletableFuture<Boolean> answer = new CompletableFuture<>();
        Platform.runLater(() -> answer.complete(Dialogs.confirm(stage, "Delete it?", "It goes.", "Delete")));
        find("#confirm");
        push(KeyCode.ENTER);
        awaitThat("an answer", answer::isDone);
        assertThat(answer).isCompletedWithValue(false);
    }

    @Test
    void aScreenReaderGetsBothTheNameAndTheValueOfAField() {
        TextField field = Accessible.named("Folder", new TextField("/data"));
        ComboBox<String> list = Accessible.named("Region", new ComboBox<>(FXCollections.observableArrayList("Iowa")));
        list.setValue("Iowa");
        interact(() -> stage.getScene().setRoot(new VBox(field, list)));
        awaitThat("the controls to show", () -> isShown(field) && isShown(list));
        assertThat(spoken(field)).containsExactly("Folder", "/data");
        assertThat(spoken(list)).containsExactly("Region", "Iowa");
    }

    @Test
    void aSheetStartsInItsFirstFieldAndKeepsTheFocusWhenItsButtonIsDisabled() {
        Sheet sheet = new Sheet();
        TextField field = new TextField();
        Button work = new Button("Work");
        interact(() -> stage.getScene().setRoot(new StackPane(new Button("Behind"), sheet)));
        interact(() -> sheet.open("Form", Ui.page(field, work)));
        assertThat(onWindow(() -> stage.getScene().getFocusOwner())).isSameAs(field);
        interact(work::requestFocus);
        interact(() -> work.setDisable(true));
        awaitThat(
                "the sheet to take the focus",
                () -> sheet.equals(stage.getScene().getFocusOwner()));
        push(KeyCode.ESCAPE);
        assertThat(sheet.isVisible()).isFalse();
    }

    @Test
    void aDialogThatOpensInTheScreensCornerGoesBackOverItsWindow() {
        interact(() -> Dialogs.tell(stage, "Done", "All is well."));
        Window dialog = dialogs().get(0);
        interact(() -> {
            WindowSizes.guard(dialog);
            dialog.setX(0);
            dialog.setY(0);
        });
        awaitThat(
                "the dialog to move",
                () -> Math.abs(dialog.getX() + dialog.getWidth() / 2 - stage.getX() - stage.getWidth() / 2) < 2);
    }

    @Test
    void noWarningsTakeNoRoom() {
        assertThat(new Notices(List.of())).matches(box -> !box.isVisible() && !box.isManaged());
    }

    private List<Object> spoken(Node control) {
        return onWindow(() -> {
            Label label = (Label) control.queryAccessibleAttribute(AccessibleAttribute.LABELED_BY);
            assertThat(label.getScene()).isSameAs(control.getScene());
            return List.of(label.getText(), control.queryAccessibleAttribute(AccessibleAttribute.TEXT));
        });
    }
}
