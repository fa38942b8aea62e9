package org.liftplan.app.ui.estimate;

import static org.liftplan.app.ui.text.Texts.text;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.liftplan.app.ui.forms.ExportForm;
import org.liftplan.app.ui.kit.Notices;
import org.liftplan.app.ui.kit.SettingLink;
import org.liftplan.app.ui.kit.TableGrid;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.app.ui.session.Latest;
import org.liftplan.app.ui.session.Priced;
import org.liftplan.app.ui.session.Session;
import org.liftplan.core.settings.BadSetting;
import org.liftplan.core.slurm.SlurmExport;
import org.liftplan.core.task.Refusal;
import org.liftplan.core.view.NumberStyle;

/** The cluster that was priced, and the button that writes the files which deploy it. */
final class DeployView extends BorderPane implements ExportForm.Export<List<String>> {
    private final Session session;
    private final ExportForm<List<String>> form;
    private final VBox content = new VBox(14);
    private @Nullable SlurmExport shown;

    DeployView(Session session, ObservableValue<@Nullable Priced> priced) {
        this.session = session;
        form = new ExportForm<>(session, "blueprint", "slurm.blueprintFolder", "slurm-cluster", this);
        // While a newer estimate is on its way, this one is not what the assumptions say.
        form.controls().disableProperty().bind(session.live().staleProperty());
        setCenter(Ui.page(content));
        Latest latest = session.workers().latest();
        Ui.watch(priced, (Priced now) -> {
            setDisable(true);
            form.clearResult();
            latest.request(
                    () -> session.liftplan().blueprints().prepare(now.estimate(), now.notices(), NumberStyle.WINDOW),
                    export -> show(now, export),
                    this::refuse);
        });
    }

    @Override
    public BiFunction<Path, Boolean, List<String>> begin() {
        SlurmExport export = Objects.requireNonNull(shown);
        return (folder, overwrite) -> session.liftplan().blueprints().write(export, folder, overwrite);
    }

    @Override
    public List<Node> report(List<String> kept) {
        String files = String.join(", ", Objects.requireNonNull(shown).files().keySet());
        return List.of(
                Ui.note(Feather.CHECK_CIRCLE, files, "success"),
                new Notices(kept),
                Ui.paragraph(text("estimate.deployNext")));
    }

    private void show(Priced now, SlurmExport export) {
        shown = export;
        boolean batch = export.target() == SlurmExport.Target.NEXTFLOW;
        content.getChildren()
                .setAll(
                        Ui.card(
                                batch ? text("estimate.deployNextflow") : text("estimate.deployBlueprint"),
                                Ui.paragraph(
                                        text(
                                                "estimate.deployPrice",
                                                now.headline().inOneLine()),
                                        "strong"),
                                Ui.paragraph(
                                        batch
                                                ? text("estimate.deployNextflowHint")
                                                : text("estimate.deployBlueprintHint"),
                                        "muted"),
                                form.controls()),
                        form.result(),
                        new Notices(export.differences()),
                        Ui.withId("node-sets", new TableGrid<>(export.nodeSets()).card()));
        setDisable(false);
    }

    private void refuse(Throwable failure) {
        VBox why = failure instanceof BadSetting bad
                ? Ui.empty(
                        Feather.ALERT_TRIANGLE,
                        text("estimate.deployRefused"),
                        bad.problem(),
                        new SettingLink(bad.key()))
                : Ui.empty(Feather.ALERT_TRIANGLE, text("estimate.deployRefused"), Refusal.explain(failure));
        content.getChildren().setAll(Ui.withId("no-blueprint", Ui.styled(new VBox(why), "card")));
        setDisable(false);
    }
}
