package org.liftplan.app.ui.wizard;

import static org.liftplan.app.ui.text.Texts.text;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.InvalidationListener;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.liftplan.app.ui.kit.Accessible;
import org.liftplan.app.ui.kit.Choices;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.core.ingest.Preview;
import org.liftplan.core.ingest.mapping.ColumnMapping;
import org.liftplan.core.ingest.mapping.Meaning;
import org.liftplan.core.ingest.mapping.Notation;

/** The first rows of a file, coloured as each cell parses or fails, under a choice of what each column is. */
final class MappingTable extends TableView<List<Preview.Value>> {
    private static final double COLUMN_WIDTH = 164;
    private static final double LETTER = 6.2;
    private static final double AROUND_LETTERS = 54;
    private static final double ID_WIDTH = 240;
    private static final double SCROLL_BAR = 14;
    private static final int MOST_PROBLEMS = 3;
    /** What an estimate needs the most comes first. */
    private static final List<Meaning> MEANINGS = Stream.concat(
                    Stream.of(
                            Meaning.NOT_USED,
                            Meaning.RUN_TIME,
                            Meaning.CPUS,
                            Meaning.MEMORY,
                            Meaning.GPUS,
                            Meaning.START),
                    Stream.of(Meaning.values()))
            .distinct()
            .toList();

    private static final ColumnMapping.Entry UNMAPPED =
            new ColumnMapping.Entry("", Meaning.NOT_USED, Notation.AUTOMATIC);

    private final ObservableValue<@Nullable Preview> preview;
    private final Consumer<ColumnMapping> remap;

    MappingTable(ObservableValue<@Nullable Preview> preview, Consumer<ColumnMapping> remap) {
        this.preview = preview;
        this.remap = remap;
        getStyleClass().addAll("dense", "preview");
        setAccessibleText(text("wizard.firstRows"));
        setFixedCellSize(26);
        setPlaceholder(Ui.muted(text("wizard.noRows")));
        // The columns stay while only their meanings change, so that the table keeps its place.
        ObservableValue<List<?>> layout =
                preview.map(shown -> List.of(shown.file(), shown.headings().size(), shown.mapping() == null));
        Ui.watch(layout, (List<?> changed) -> {
            int count = Objects.requireNonNull(preview.getValue()).headings().size();
            getColumns().setAll(IntStream.range(0, count).mapToObj(this::column).toList());
        });
        Ui.watch(preview, (Preview shown) -> getItems().setAll(shown.rows()));
    }

    /** Why cells of the selected row cannot be read, or else those of the first row that has any. */
    ObservableValue<String> problems() {
        ObservableValue<List<Preview.Value>> selected =
                getSelectionModel().selectedItemProperty().orElse(List.of());
        return preview.flatMap(shown -> selected.map(row -> Stream.concat(Stream.of(row), shown.rows().stream())
                        .map(MappingTable::problemsOf)
                        .filter(problems -> !problems.isEmpty())
                        .findFirst()
                        .orElse("")))
                .orElse("");
    }

    private static String problemsOf(List<Preview.Value> row) {
        return row.stream()
                .filter(value -> value.status() == Preview.Status.FAILED)
                .flatMap(value -> Stream.ofNullable(value.reason()))
                .distinct()
                .limit(MOST_PROBLEMS)
                .collect(Collectors.joining("\n"));
    }

    private TableColumn<List<Preview.Value>, Preview.Value> column(int index) {
        Label heading = Ui.label("", "strong");
        heading.textProperty()
                .bind(preview.map(shown ->
                        index < shown.headings().size() ? shown.headings().get(index) : ""));
        VBox header = new VBox(3, heading);

        if (Objects.requireNonNull(preview.getValue()).mapping() != null) {
            header.getChildren().addAll(choices(index));
        }
        TableColumn<List<Preview.Value>, Preview.Value> column = new TableColumn<>();
        column.setGraphic(header);
        column.setSortable(false);
        if (header.getChildren().size() == 1) {
            column.getStyleClass().add("unmapped");
        }
        column.setReorderable(false);
        column.prefWidthProperty()
                .bind(preview.flatMap(shown -> widthProperty()
                                .map(table -> shown.headings().size() == 1
                                        ? table.doubleValue() - SCROLL_BAR
                                        : widthOf(shown, index)))
                        .orElse(COLUMN_WIDTH));
        header.prefWidthProperty().bind(column.widthProperty().subtract(12));
        column.setCellValueFactory(row -> new ReadOnlyObjectWrapper<>(
                index < row.getValue().size() ? row.getValue().get(index) : null));
        column.setCellFactory(unused -> new ValueCell());
        return column;
    }

    /** Enough for the column's choices, and for an application's id, which differs from the next only at its end. */
    private static double widthOf(Preview shown, int index) {
        ColumnMapping.Entry entry = entryOf(shown.mapping(), index);
        int letters = Math.max(
                entry.meaning().label().length(), entry.notation().label().length());
        boolean ids = shown.rows().stream()
                .anyMatch(row -> index < row.size() && row.get(index).text().startsWith("application_"));
        return Math.max(ids ? ID_WIDTH : COLUMN_WIDTH, AROUND_LETTERS + LETTER * letters);
    }

    private static ColumnMapping.Entry entryOf(@Nullable ColumnMapping mapping, int index) {
        return mapping != null && index < mapping.columns().size()
                ? mapping.columns().get(index)
                : UNMAPPED;
    }

    private List<Node> choices(int index) {
        ObservableValue<ColumnMapping.Entry> entry =
                preview.map(shown -> entryOf(shown.mapping(), index)).orElse(UNMAPPED);
        ComboBox<Meaning> meaning = Accessible.named(
                text("wizard.meaningOfColumn", index + 1), meanings(index, entry.map(ColumnMapping.Entry::meaning)));
        StackPane unit = new StackPane();
        Ui.watch(entry.map(ColumnMapping.Entry::meaning), (Meaning now) -> {
            ObservableValue<Notation> current = entry.map(ColumnMapping.Entry::notation);
            Consumer<Notation> choose = chosen -> edit(mapping -> mapping.withNotation(index, chosen));
            ComboBox<Notation> notation = Choices.list(now.notations(), Notation::label, current, choose);
            Accessible.named(text("wizard.notationOfColumn", index + 1), notation);
            notation.setVisible(now.notations().size() > 1);
            unit.getChildren().setAll(Ui.withId("notation-" + index, notation));
        });
        return List.of(Ui.withId("meaning-" + index, meaning), unit);
    }

    /** A meaning is taken from any column that has it, so those that the arrow keys pass over must not count. */
    private ComboBox<Meaning> meanings(int index, ObservableValue<Meaning> current) {
        ObjectProperty<Meaning> picked = new SimpleObjectProperty<>();
        Ui.watch(current, picked::set);
        ComboBox<Meaning> box = Choices.list(MEANINGS, Meaning::label, picked, picked::set);
        InvalidationListener apply = unused -> {
            Meaning chosen = picked.get();
            if (!box.isShowing() && chosen != current.getValue()) {
                edit(mapping -> mapping.withMeaning(index, chosen));
            }
        };
        picked.addListener(apply);
        box.showingProperty().addListener(apply);
        box.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (!box.isShowing() && (event.getCode() == KeyCode.UP || event.getCode() == KeyCode.DOWN)) {
                event.consume();
                box.show();
            }
        });
        return box;
    }

    private void edit(UnaryOperator<ColumnMapping> change) {
        Optional.ofNullable(preview.getValue())
                .map(Preview::mapping)
                .map(change)
                .ifPresent(remap);
    }

    private static final class ValueCell extends TableCell<List<Preview.Value>, Preview.Value> {
        @Override
        protected void updateItem(Preview.@Nullable Value value, boolean empty) {
            super.updateItem(value, empty);
            boolean filled = value != null && !value.text().isEmpty();
            setText(value == null ? null : value.text().replace('\n', ' '));
            setTooltip(value == null || value.reason() == null ? null : new Tooltip(value.reason()));
            Ui.state(this, "parsed", value != null && filled && value.status() == Preview.Status.PARSED);
            Ui.state(this, "failed", value != null && value.status() == Preview.Status.FAILED);
            Ui.state(this, "unused", value != null && value.status() == Preview.Status.NOT_USED);
        }
    }
}
