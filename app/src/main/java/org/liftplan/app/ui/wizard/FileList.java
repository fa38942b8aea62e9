package org.liftplan.app.ui.wizard;

import static org.liftplan.app.ui.text.Texts.text;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.OverrunStyle;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.core.ingest.Preview;

/** Every file of an import, with what it was taken for. */
final class FileList extends ListView<Preview> {
    FileList(ObservableValue<List<Preview>> previews, ObjectProperty<@Nullable Preview> shown) {
        setId("import-files");
        setAccessibleText(text("wizard.fileList"));
        getStyleClass().add("file-list");
        setCellFactory(unused -> new FileCell());
        // Those that need attention come first, and those that are left out last.
        Ui.watch(previews, (List<Preview> all) -> {
            getItems()
                    .setAll(all.stream()
                            .sorted(Comparator.comparing((Preview one) -> one.blocker() == null)
                                    .thenComparing(one -> one.skipped() != null))
                            .toList());
            String inView = Optional.ofNullable(shown.get()).map(Preview::file).orElse("");
            getItems().stream()
                    .min(Comparator.comparing((Preview one) -> one.blocker() == null)
                            .thenComparing(one -> !one.file().equals(inView)))
                    .ifPresent(one -> {
                        shown.set(one);
                        getSelectionModel().select(one);
                    });
        });
        getSelectionModel()
                .selectedItemProperty()
                .addListener((property, was, now) -> Optional.ofNullable(now).ifPresent(shown::set));
    }

    private static final class FileCell extends ListCell<Preview> {
        FileCell() {
            // Keeps a long name from making the list scroll sideways.
            setPrefWidth(0);
        }

        @Override
        protected void updateItem(@Nullable Preview file, boolean empty) {
            super.updateItem(file, empty);
            setGraphic(empty || file == null ? null : row(file));
        }

        private static Node row(Preview file) {
            Label name = Ui.label(file.file(), file.skipped() == null ? "strong" : "muted");
            name.setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
            Label kind = Ui.label(file.skipped() == null ? file.format() : text("wizard.skipped"), "muted", "small");
            Label state = file.blocker() == null ? kind : Ui.label(text("wizard.needsYourAttention"), "field-error");
            return new VBox(name, state);
        }
    }
}
