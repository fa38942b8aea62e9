package org.liftplan.app.ui.forms;

import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.liftplan.app.ui.kit.Choices;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.app.ui.session.ScenarioDraft;
import org.liftplan.core.scenario.Scenario;

/** Makes the fields of a form, each bound to one key of a scenario. A field's id is its key, with dashes for dots. */
public final class Fields {
    private final ScenarioDraft draft;

    public Fields(ScenarioDraft draft) {
        this.draft = draft;
    }

    public ScenarioDraft draft() {
        return draft;
    }

    /** A value of the scenario as it changes. */
    public <T extends @Nullable Object> ObservableValue<T> value(Function<Scenario, T> read) {
        return draft.scenarioProperty().map(read);
    }

    public Node number(String key, String label, String unit, Function<Scenario, @Nullable Double> read) {
        return number(key, label, unit, new NumberInput(value(read), typed -> draft.type(key, typed)));
    }

    public Node number(String key, String label, String unit, NumberInput input) {
        input.setAccessibleText(label + " " + unit);
        return new VBox(
                Ui.row(Ui.grow(Ui.paragraph(label)), Ui.withId(id(key), input), Ui.label(unit, "muted", "unit")),
                Ui.message(input.problem(), "field-error"),
                unpriceable(key));
    }

    public Node flag(String key, String label, Predicate<Scenario> read) {
        CheckBox box = Ui.withId(id(key), new CheckBox(label));
        box.setWrapText(true);
        box.setMinHeight(Region.USE_PREF_SIZE);
        Ui.watch(value(read::test), box::setSelected);
        box.setOnAction(event -> draft.set(key, box.isSelected()));
        return box;
    }

    public <T> Node segments(
            String key, String label, List<T> values, Function<T, String> text, Function<Scenario, T> read) {
        return labelled(key, label, Choices.segments(values, text, value(read), chosen -> draft.set(key, chosen)));
    }

    public <T> Node list(
            String key, String label, List<T> values, Function<T, String> text, Function<Scenario, T> read) {
        return labelled(key, label, Choices.list(values, text, value(read), chosen -> draft.set(key, chosen)));
    }

    /** A control under its label, with room for what is wrong with its key. */
    public Node labelled(String key, String label, Node control) {
        Label caption = Ui.paragraph(label);
        caption.setLabelFor(control);
        return Ui.styled(
                new VBox(
                        Ui.showWhile(caption, caption.textProperty().isNotEmpty()),
                        Ui.withId(id(key), control),
                        unpriceable(key)),
                "field");
    }

    /** Says when the setting at a key, or one inside it, has no price. */
    public Node unpriceable(String key) {
        return Ui.message(
                draft.unpriceableProperty()
                        .map(bad -> bad.key().startsWith(key) ? bad.problem() : "")
                        .orElse(""),
                "field-error");
    }

    /** Fields that matter only in some scenarios. */
    public Node onlyIf(Predicate<Scenario> applies, Node... fields) {
        return Ui.showWhile(Ui.styled(new VBox(fields), "fields"), value(applies::test));
    }

    public static Node hint(String text) {
        return Ui.paragraph(text, "muted", "small");
    }

    public static String id(String key) {
        return key.replaceAll("[^A-Za-z0-9]+", "-");
    }
}
