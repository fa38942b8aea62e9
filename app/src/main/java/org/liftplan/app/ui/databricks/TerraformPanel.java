package org.liftplan.app.ui.databricks;

import static org.liftplan.app.ui.text.Texts.text;

import atlantafx.base.theme.Styles;
import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.liftplan.app.ui.forms.WorkView;
import org.liftplan.app.ui.kit.Accessible;
import org.liftplan.app.ui.kit.Dialogs;
import org.liftplan.app.ui.kit.Notices;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.app.ui.session.LongWork;
import org.liftplan.app.ui.session.Session;
import org.liftplan.core.databricks.deploy.Deployed;
import org.liftplan.core.databricks.deploy.terraform.EditedFiles;
import org.liftplan.core.databricks.deploy.terraform.TerraformExport;
import org.liftplan.core.databricks.plan.ClusterPlan;
import org.liftplan.core.databricks.plan.UserNeeded;
import org.liftplan.core.service.Deployments;
import org.liftplan.core.task.Refusal;

/** Exports the plan as Terraform. */
final class TerraformPanel extends BorderPane {
    private static final String HOME = System.getProperty("user.home");
    private static final String LAST_FOLDER = "databricks.terraformFolder";

    private final Session session;
    private final PlanModel model;
    private final ConnectionForm connection;
    private final LongWork work;
    private final TextField folder =
            Ui.withId("terraform-folder", Ui.grow(Accessible.named(text("databricks.folder"), new TextField())));
    private final VBox result = new VBox();

    TerraformPanel(Session session, PlanModel model, ConnectionForm connection) {
        this.session = session;
        this.model = model;
        this.connection = connection;
        this.work = session.workers().longWork();
        folder.setPromptText(text("databricks.folder"));
        folder.setText(Path.of(HOME, "databricks-clusters").toString());
        session.workers()
                .store(
                        () -> session.liftplan().preferences().get(LAST_FOLDER),
                        last -> last.ifPresent(folder::setText));
        Button browse = Ui.button(
                text("common.browse"),
                Feather.FOLDER,
                () -> Dialogs.openFolder(getScene().getWindow(), text("databricks.exportTerraformInto"))
                        .ifPresent(chosen -> folder.setText(chosen.toString())));
        Button export = Ui.button(
                text("common.export"), null, () -> export(folder.getText().strip(), false));
        Ui.withId("write-terraform", Ui.accent(export));
        export.disableProperty().bind(work.runningProperty());
        folder.setOnAction(event -> export.fire());
        Ui.onChange(result.getChildren()::clear, model.planValue());
        setCenter(Ui.page(
                Ui.card(
                        text("databricks.terraformTitle"),
                        Ui.row(folder, browse, export),
                        Ui.note(Feather.INFO, text("databricks.exportHint")),
                        Ui.note(Feather.INFO, text("databricks.importBlocksHint")),
                        Ui.showWhile(new WorkView(work, false), work.runningProperty())),
                result));
    }

    private void export(String typed, boolean overwrite) {
        ClusterPlan plan = model.plan();
        Deployments.SignedIn signedIn = connection.signedIn().getValue();
        work.start(
                progress -> {
                    progress.report(text("databricks.exporting"), -1);
                    Path path = path(typed);
                    Deployments deployments = session.liftplan().deployments();
                    return deployments.terraform(
                            plan,
                            path,
                            signedIn == null ? null : deployments.deployed(plan, signedIn.login()),
                            overwrite);
                },
                export -> {
                    session.workers()
                            .store(() -> session.liftplan().preferences().set(LAST_FOLDER, typed));
                    result.getChildren().setAll(exported(export, typed));
                },
                failure -> result.getChildren().setAll(failed(failure, typed, overwrite)));
    }

    private static Node exported(TerraformExport export, String typed) {
        List<Node> parts = new ArrayList<>();
        export.environments().forEach(environment -> parts.add(Ui.note(Feather.CHECK_CIRCLE, environment, "success")));
        for (Deployed known : export.imports()) {
            parts.add(Ui.note(Feather.INFO, text("databricks.imported", known.name(), known.host(), known.id())));
        }
        parts.addAll(List.of(new Notices(export.warnings()), Ui.paragraph(text("databricks.nextSteps"))));
        return Ui.card(text("databricks.exportedTo", typed), parts);
    }

    private Node failed(Throwable failure, String typed, boolean overwrite) {
        if (failure instanceof UserNeeded needed) {
            return UserQuestion.of(needed, model, () -> export(typed, overwrite));
        }
        Node why = Ui.note(Feather.ALERT_TRIANGLE, Refusal.explain(failure), "warning");
        VBox card = Ui.card(text("databricks.notExported"), why);
        if (failure instanceof EditedFiles) {
            Button again = Ui.button(text("databricks.overwriteMyEdits"), null, () -> export(typed, true));
            card.getChildren()
                    .add(Ui.row(Ui.spacer(), Ui.withId("overwrite-terraform", Ui.styled(again, Styles.DANGER))));
        }
        return card;
    }

    private static Path path(String typed) {
        String whole = typed.replaceFirst("^~(?=/)", Matcher.quoteReplacement(HOME));
        if (!new File(whole).isAbsolute()) {
            throw new Refusal(text("databricks.folderNeeded"));
        }
        try {
            return Path.of(whole);
        } catch (InvalidPathException e) {
            throw new Refusal(text("databricks.notFolderPath", e.getReason()), e);
        }
    }
}
