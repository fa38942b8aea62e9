package org.liftplan.app.ui.forms;

import static org.liftplan.app.ui.text.Texts.text;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.liftplan.app.ui.kit.Accessible;
import org.liftplan.app.ui.kit.Choices;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.app.ui.session.ScenarioDraft;
import org.liftplan.app.ui.text.Formats;
import org.liftplan.core.scenario.Keys;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.scenario.ScenarioFormat;
import org.liftplan.core.settings.Key;
import org.liftplan.pricing.Lineup;

/**
 * Makes the fields of a form, each bound to one setting of a scenario: a {@link Key}, or a part of one at a path such as
 * {@code servers[0].diskGib}. A field's id is its path, with dashes for dots.
 */
public final class Fields {
    /** The most letters that fit on a row of buttons. Longer choices get a list. */
    private static final int LONGEST_SEGMENTS = 30;

    private final ScenarioDraft draft;
    private final ObservableValue<Map<String, Object>> settings;

    public Fields(ScenarioDraft draft) {
        this.draft = draft;
        this.settings = draft.scenarioProperty().map(ScenarioFormat::settings);
    }

    public ScenarioDraft draft() {
        return draft;
    }

    /** A value of the scenario as it changes. */
    public <T extends @Nullable Object> ObservableValue<T> value(Function<Scenario, T> read) {
        return draft.scenarioProperty().map(read);
    }

    public <T> ObservableValue<T> value(Key<T> key) {
        return draft.scenarioProperty().map(scenario -> scenario.get(key));
    }

    /** The field that follows from a key's declaration, with its meaning as a tooltip. */
    public Node of(Key<?> key) {
        return of(key, key.label());
    }

    public Node of(Key<?> key, String label) {
        String path = key.path();
        ObservableValue<JsonNode> value = value(scenario -> scenario.values().write(key));
        Map<String, String> choices = key.type().choices();
        Node field = switch (key.type().kind()) {
            case NUMBER ->
                number(
                        path,
                        key.none().isEmpty() || key.type().min() > 0 ? label : text("forms.zeroIsNone", label),
                        key.type().unit().symbol(),
                        new NumberInput(
                                value.map(now -> now.isNull() ? null : now.doubleValue()),
                                typed -> draft.type(path, typed)));
            case FLAG -> flag(path, label, value.map(JsonNode::booleanValue), on -> draft.set(path, on));
            case GROUP -> flag(path, label, value.map(JsonNode::isObject), on -> draft.set(path, on ? Map.of() : null));
            case CHOICE ->
                String.join("", choices.values()).length() <= LONGEST_SEGMENTS
                        ? segments(path, label, choices)
                        : list(path, label, choices);
            case TEXT -> textField(path, label, "", false);
            case COMPOUND -> throw new IllegalArgumentException(path);
        };
        Tooltip.install(field, new Tooltip(key.meaning()));
        return field;
    }

    /** The text at a key as it changes; empty while there is none. */
    public ObservableValue<String> word(String key) {
        return settings.map(all -> all.get(key) instanceof String word ? word : "");
    }

    /** The number at a key as it changes; null while there is none. */
    public ObservableValue<@Nullable Double> amount(String key) {
        return settings.map(all -> all.get(key) instanceof Double number ? number : null);
    }

    public Node number(String key, String label, String unit) {
        return number(key, label, unit, new NumberInput(amount(key), typed -> draft.type(key, typed)));
    }

    public Node number(String key, String label, String unit, NumberInput input) {
        Accessible.named(Formats.listed(label, unit), input);
        return new VBox(
                Ui.row(Ui.grow(Ui.paragraph(label)), Ui.withId(id(key), input), Ui.label(unit, "muted", "unit")),
                Ui.message(input.problem(), "field-error"),
                unpriceable(key));
    }

    /** Text, which takes effect on Enter or on leaving the field. A list is typed with commas. */
    public Node textField(String key, String label, String prompt, boolean list) {
        TextField field = new TextField();
        field.setPromptText(prompt);
        StringProperty problem = new SimpleStringProperty("");
        Ui.watch(
                settings.map(all -> all.get(key) instanceof List<?> items
                        ? items.stream().map(String::valueOf).collect(Collectors.joining(", "))
                        : String.valueOf(all.getOrDefault(key, ""))),
                (String text) -> field.setText(text));
        Runnable save = () -> {
            String text = field.getText().strip();
            problem.set(draft.set(key, text.isEmpty() ? null : list ? List.of(text.split("\\s*,\\s*")) : text));
        };
        field.setOnAction(event -> save.run());
        field.focusedProperty().addListener((property, was, focused) -> {
            if (!focused && field.getScene() != null) {
                save.run();
            }
        });
        return new VBox(labelled(key, label, field), Ui.message(problem, "field-error"));
    }

    public Node flag(String key, String label) {
        return flag(key, label, settings.map(all -> Boolean.TRUE.equals(all.get(key))), on -> draft.set(key, on));
    }

    private Node flag(String key, String label, ObservableValue<Boolean> value, Consumer<Boolean> save) {
        CheckBox box = Ui.withId(id(key), new CheckBox(label));
        box.setWrapText(true);
        box.setMinHeight(Region.USE_PREF_SIZE);
        Ui.watch(value, box::setSelected);
        box.setOnAction(event -> save.accept(box.isSelected()));
        return new VBox(box, unpriceable(key));
    }

    /** Buttons for a key's words. {@code choices} is each word followed by its text. */
    public Node segments(String key, String label, String... choices) {
        return segments(key, label, pairs(choices));
    }

    private Node segments(String key, String label, Map<String, String> texts) {
        List<String> words = List.copyOf(texts.keySet());
        Node buttons = Choices.segments(
                words, word -> texts.getOrDefault(word, word), word(key), chosen -> draft.set(key, chosen));
        return labelled(key, label, buttons);
    }

    /** A list of a key's words. {@code choices} is each word followed by its text. */
    public Node list(String key, String label, String... choices) {
        return list(key, label, pairs(choices));
    }

    private Node list(String key, String label, Map<String, String> texts) {
        return list(key, label, List.copyOf(texts.keySet()), word -> texts.getOrDefault(word, word));
    }

    /** A list of a key's words, where the empty word clears the key. */
    public Node list(String key, String label, List<String> words, UnaryOperator<String> text) {
        StringProperty problem = new SimpleStringProperty("");
        Node box = Choices.list(
                words, text, word(key), chosen -> problem.set(draft.set(key, chosen.isEmpty() ? null : chosen)));
        return new VBox(labelled(key, label, box), Ui.message(problem, "field-error"));
    }

    /** The scenario's region, among those that have prices. */
    public Node region(Lineup lineup) {
        Map<String, String> places = new TreeMap<>();
        lineup.regions().forEach(region -> places.put(region.id(), region.id() + " (" + region.location() + ")"));
        return list(
                Keys.REGION.path(),
                Keys.REGION.label(),
                List.copyOf(places.keySet()),
                id -> places.getOrDefault(id, id));
    }

    public Node labelled(Key<?> key, Node control) {
        return labelled(key.path(), key.label(), control);
    }

    /** A control under its label, with room for what is wrong with its key. */
    public Node labelled(String key, String label, Node control) {
        Label caption = Ui.paragraph(label, "field-caption");
        caption.setLabelFor(control);
        return Ui.styled(new VBox(caption, Ui.withId(id(key), control), unpriceable(key)), "field");
    }

    /** Hides the label of a field whose choices speak for themselves. Screen readers still get it. */
    public static Node unlabelled(Node field) {
        Label caption = (Label) field.lookup(".field-caption");
        caption.setVisible(false);
        caption.setManaged(false);
        Accessible.named(caption.getText(), caption.getLabelFor());
        return field;
    }

    /** The choices of a list after the empty word, which clears its key. */
    public static List<String> orNone(List<String> words) {
        return Stream.concat(Stream.of(""), words.stream()).toList();
    }

    /**
     * The entries of a list in the scenario, each with a button that removes it.
     *
     * @param title of an entry; the fields are made anew when the titles change
     * @param entry makes the fields of the entry at a key such as {@code servers[0]}
     */
    public <T> Node entries(Key<List<T>> key, Function<T, String> title, Function<String, Node> entry) {
        VBox all = group();
        BiFunction<Integer, String, Node> panel = (index, name) -> {
            Runnable drop = () -> editList(key, items -> items.remove((int) index));
            Node remove = Ui.iconButton(text("forms.remove", name), Feather.TRASH_2, drop);
            Node heading = Ui.row(Ui.grow(Ui.label(name, "strong")), Ui.withId("remove-" + id(key.path()), remove));
            return Ui.panel("entry", heading, entry.apply(key.path() + "[" + index + "]"));
        };
        Ui.watch(
                value(key).map(entries -> entries.stream().map(title).toList()),
                (List<String> names) -> all.getChildren()
                        .setAll(IntStream.range(0, names.size())
                                .mapToObj(i -> panel.apply(i, names.get(i)))
                                .toList()));
        return Ui.showWhile(all, Bindings.isNotEmpty(all.getChildren()));
    }

    /** A link that adds an entry to a list in the scenario. */
    public <T> Node adder(Key<List<T>> key, String text, T entry) {
        return Ui.link(text, () -> editList(key, items -> items.add(entry)));
    }

    public <T> void editList(Key<List<T>> key, Consumer<List<T>> edit) {
        List<T> entries = new ArrayList<>(draft.scenario().get(key));
        edit.accept(entries);
        draft.set(key, entries);
    }

    /** Says when the setting at a key, or one inside it, has no price. */
    public Node unpriceable(String key) {
        return Ui.message(
                draft.unpriceableProperty()
                        .map(bad -> bad.key().startsWith(key) ? bad.problem() : "")
                        .orElse(""),
                "field-error");
    }

    public static VBox group(Node... fields) {
        return Ui.styled(new VBox(fields), "fields");
    }

    public static Node hint(String text) {
        return Ui.paragraph(text, "muted", "small");
    }

    public static String id(String key) {
        return key.replaceAll("[^A-Za-z0-9]+", "-").replaceFirst("-$", "");
    }

    private static Map<String, String> pairs(String... choices) {
        Map<String, String> texts = new LinkedHashMap<>();
        for (int i = 0; i < choices.length; i += 2) {
            texts.put(choices[i], choices[i + 1]);
        }
        return texts;
    }
}
