package org.liftplan.app.ui.wizard;

import java.nio.file.Path;
import java.time.ZoneId;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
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
        model.previews().addListener((property, was, now) -> refresh.run());
        model.problem().addListener((property, was, now) -> refresh.run());
        refresh.run();
        FileDrop.accept(this, model.files()::set);
        getChildren().addAll(Ui.columns(files(), target(), zone()), body);
    }

    private VBox files() {
        Label names = Ui.grow(new Label());
        names.textProperty()
                .bind(model.files()
                        .map(files -> files.isEmpty()
                                ? "None yet"
                                : files.stream()
                                        .map(file -> String.valueOf(file.getFileName()))
                                        .collect(Collectors.joining(", "))));
        Label format = Ui.withId("format", Ui.label("", "muted", "small"));
        format.textProperty().bind(model.previews().map(FilesPage::summary));
        return Ui.styled(
                new VBox(
                        Ui.label("Files", "strong"),
                        Ui.row(
                                names,
                                Ui.fixed(Ui.button("Files…", Feather.FILE_TEXT, this::choose)),
                                Ui.fixed(Ui.button(
                                        "Folder…",
                                        Feather.FOLDER,
                                        () -> Dialogs.openFolder(
                                                        getScene().getWindow(), "Choose a folder of history files")
                                                .ifPresent(
                                                        folder -> model.files().set(List.of(folder)))))),
                        format),
                "field");
    }

    private VBox target() {
        ComboBox<String> name =
                Ui.withId("workload-name", new ComboBox<>(FXCollections.observableArrayList(model.storedNames())));
        name.setEditable(true);
        name.setMaxWidth(Double.MAX_VALUE);
        name.getEditor().textProperty().bindBidirectional(model.name());
        Label effect = Ui.label("", "muted", "small");
        effect.textProperty()
                .bind(model.name()
                        .map(typed -> typed.isBlank()
                                ? "Type a name, or pick a stored workload"
                                : model.existing().isPresent()
                                        ? "Adds to this workload. Nothing is counted twice"
                                        : "Makes a new workload"));
        return Ui.styled(new VBox(Ui.label("Workload", "strong"), name, effect), "field");
    }

    private VBox zone() {
        Label effect = Ui.label("", "muted", "small");
        effect.textProperty()
                .bind(model.previews()
                        .map(previews -> previews.stream().anyMatch(Preview::localTimes)
                                ? "The file's times are read in this zone"
                                : "Days and months are counted in this zone"));
        Node zones = Ui.withId("zone", Choices.list(ZONES, ZoneId::getId, model.zone(), model.zone()::set));
        return Ui.styled(new VBox(Ui.label("The cluster's time zone", "strong"), zones, effect), "field");
    }

    private Node body() {
        if (!model.problem().get().isEmpty()) {
            return new RefusalView(model.problem().get());
        }
        List<Preview> previews = model.previews().getValue();
        return previews.isEmpty()
                ? Ui.styled(
                        Ui.empty(
                                Feather.UPLOAD_CLOUD,
                                "Drop your history here",
                                "sacct exports, YARN logs and settings, or Spark event logs. A folder or an archive will do.",
                                Ui.accent(Ui.button("Choose files…", Feather.FOLDER, this::choose))),
                        "drop-zone")
                : mapping;
    }

    private void choose() {
        List<Path> files = Dialogs.openFiles(getScene().getWindow(), "Choose history files");
        if (!files.isEmpty()) {
            model.files().set(files);
        }
    }

    private static String summary(List<Preview> previews) {
        long skipped =
                previews.stream().filter(preview -> preview.skipped() != null).count();
        return previews.size() < 2
                ? previews.stream().map(Preview::format).collect(Collectors.joining())
                : Formats.count(previews.size() - skipped, "file") + " to read"
                        + (skipped == 0 ? "" : ", " + Formats.number((double) skipped) + " to skip");
    }
}
