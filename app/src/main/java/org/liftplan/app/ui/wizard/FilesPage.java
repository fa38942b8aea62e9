package org.liftplan.app.ui.wizard;

import static org.liftplan.app.ui.text.Texts.text;

import java.nio.file.Path;
import java.time.ZoneId;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.liftplan.app.ui.kit.Accessible;
import org.liftplan.app.ui.kit.Choices;
import org.liftplan.app.ui.kit.Dialogs;
import org.liftplan.app.ui.kit.FileDrop;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.app.ui.text.Formats;
import org.liftplan.core.ingest.Preview;

/** The files, the workload that they are for, and how their first rows are read. */
final class FilesPage extends VBox {
    private static final List<ZoneId> ZONES = Stream.concat(
                    Stream.of("UTC"),
                    ZoneId.getAvailableZoneIds().stream()
                            .filter(id -> id.matches("(?!Etc|SystemV)[A-Z][a-z]+/.*"))
                            .sorted())
            .map(ZoneId::of)
            .toList();

    private final ImportModel model;
    private final MappingView mapping;

    FilesPage(ImportModel model) {
        super(12);
        this.model = model;
        mapping = new MappingView(model);
        StackPane body = Ui.grow(new StackPane());
        body.setMinHeight(0);
        Runnable refresh = () -> {
            Node next = body();
            if (!body.getChildren().contains(next)) {
                body.getChildren().setAll(next);
            }
        };
        Ui.onChange(refresh, model.previews(), model.problem());
        refresh.run();
        FileDrop.accept(this, model.files()::set);
        getChildren().addAll(Ui.columns(files(), target(), zone()), body);
    }

    private VBox files() {
        Label names = Ui.grow(Ui.label(model.files().map(FilesPage::names)));
        Node files = Ui.button(text("wizard.filesButton"), Feather.FILE_TEXT, this::choose);
        Node folder = Ui.button(
                text("wizard.folderButton"),
                Feather.FOLDER,
                () -> Dialogs.openFolder(getScene().getWindow(), text("wizard.chooseHistoryFolder"))
                        .map(List::of)
                        .ifPresent(model.files()::set));
        Label format = Ui.withId("format", Ui.label(model.previews().map(FilesPage::summary), "muted", "small"));
        return Ui.panel("field", Ui.label(text("wizard.files"), "strong"), Ui.row(names, files, folder), format);
    }

    private static String names(List<Path> files) {
        Stream<String> names = files.stream().map(file -> String.valueOf(file.getFileName()));
        return files.isEmpty() ? text("wizard.noneYet") : names.collect(Collectors.joining(", "));
    }

    private VBox target() {
        ComboBox<String> name = new ComboBox<>(FXCollections.observableArrayList(model.storedNames()));
        name.setEditable(true);
        name.setMaxWidth(Double.MAX_VALUE);
        name.getEditor().textProperty().bindBidirectional(model.name());
        ObservableValue<String> effect = model.name()
                .map(typed -> typed.isBlank()
                        ? text("wizard.nameNeeded")
                        : model.existing().isPresent()
                                ? text("wizard.addsToWorkload")
                                : text("wizard.makesNewWorkload"));
        return field(text("wizard.workload"), Ui.withId("workload-name", name), effect);
    }

    private VBox zone() {
        ObservableValue<String> effect = model.previews()
                .map(previews -> previews.stream().anyMatch(Preview::localTimes)
                        ? text("wizard.zoneForTimes")
                        : text("wizard.zoneForDays"));
        Node zones = Choices.list(ZONES, ZoneId::getId, model.zone(), model.zone()::set);
        return field(text("wizard.clusterTimeZone"), Ui.withId("zone", zones), effect);
    }

    private static VBox field(String title, Node control, ObservableValue<String> effect) {
        Node named = Accessible.named(title, control);
        return Ui.panel("field", Ui.label(title, "strong"), named, Ui.label(effect, "muted", "small"));
    }

    private Node body() {
        List<Preview> previews = model.previews().getValue();
        if (previews.isEmpty() && !model.problem().get().isEmpty()) {
            return new RefusalView(model.problem().get());
        }
        if (!previews.isEmpty()) {
            return mapping;
        }
        Node choose = Ui.accent(Ui.button(text("wizard.chooseFiles"), Feather.FOLDER, this::choose));
        Node zone = Ui.empty(Feather.UPLOAD_CLOUD, text("wizard.dropHistoryHere"), text("wizard.dropAdvice"), choose);
        return Ui.styled(zone, "drop-zone");
    }

    private void choose() {
        List<Path> files = Dialogs.openFiles(getScene().getWindow(), text("wizard.chooseHistoryFiles"));
        if (!files.isEmpty()) {
            model.files().set(files);
        }
    }

    private static String summary(List<Preview> previews) {
        long skipped =
                previews.stream().filter(preview -> preview.skipped() != null).count();
        return previews.size() < 2
                ? previews.stream().map(Preview::format).collect(Collectors.joining())
                : skipped == 0
                        ? text("wizard.filesToRead", previews.size() - skipped)
                        : text("wizard.filesToReadAndSkip", previews.size() - skipped, Formats.number((double)
                                skipped));
    }
}
