package org.liftplan.app.ui.databricks;

import static org.liftplan.app.ui.text.Texts.text;

import java.util.List;
import java.util.function.Function;
import javafx.beans.binding.Bindings;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import org.liftplan.app.ui.forms.Fields;
import org.liftplan.app.ui.kit.Choices;
import org.liftplan.app.ui.kit.FormSection;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.core.databricks.plan.ClusterPlan;
import org.liftplan.core.databricks.plan.ClusterPlan.Cloud;
import org.liftplan.core.settings.Section;
import org.liftplan.pricing.Lineup;

/** The sections of the editor that hold for all of a plan's clusters. */
final class WholePlanFields {
    private static final String PLAN = PlanModel.KEY + ".";

    private WholePlanFields() {}

    static Node workspace(PlanModel model, Fields fields, Lineup lineup) {
        return FormSection.of(text("databricks.cloudRegionTier"), false, () -> {
            ObservableValue<Cloud> cloud = model.planValue().map(ClusterPlan::cloud);
            StringProperty problem = new SimpleStringProperty("");
            Node clouds = Choices.segments(
                    List.of(Cloud.values()), Cloud::title, cloud, chosen -> problem.set(model.moveTo(chosen)));
            return Fields.group(
                    fields.labelled(PLAN + "cloud", text("databricks.cloud"), clouds),
                    Ui.message(problem, "field-error"),
                    Fields.hint(text("databricks.cloudHint")),
                    Ui.showWhile(priceList(fields, lineup), cloud.map(Cloud.GCP::equals)));
        });
    }

    /** The plan's assumptions. Only those that can move a figure are shown, and most need applications to replay. */
    static Node assumptions(PlanModel model, Fields fields) {
        Node section = FormSection.of(Section.DATABRICKS, text("databricks.assumptions"), false, () -> {
            Node replay = Fields.group(
                    fields.number(PLAN + "startupMinutes", text("databricks.startup"), text("unit.minutes")),
                    fields.number(PLAN + "photonSpeedup", text("databricks.photonSpeedup"), "×"),
                    fields.number(PLAN + "gibPerCore", text("databricks.memoryPerCore"), text("unit.gib")),
                    Fields.hint(text("databricks.assumptionsHint")));
            return Fields.group(Ui.showWhile(replay, model.hasApplications()), ownDbus(fields, model.planValue()));
        });
        return Ui.showWhile(
                section,
                model.hasApplications()
                        .flatMap(replayed -> model.planValue()
                                .map(plan -> replayed || !plan.dbuNodeTypes().isEmpty())));
    }

    /** The user's own DBUs an hour, with a field for each node type that the plan names. */
    private static Node ownDbus(Fields fields, ObservableValue<ClusterPlan> plan) {
        VBox entries = Ui.withId("own-dbus", Fields.group());
        Function<String, Node> field =
                type -> fields.number(PLAN + "dbusPerNode." + type, text("databricks.anHourOf", type), "");
        Ui.watch(
                plan.map(ClusterPlan::dbuNodeTypes),
                (List<String> types) ->
                        entries.getChildren().setAll(types.stream().map(field).toList()));
        return Ui.showWhile(
                Fields.group(entries, Fields.hint(text("databricks.ownDbusHint"))),
                Bindings.isNotEmpty(entries.getChildren()));
    }

    private static Node priceList(Fields fields, Lineup lineup) {
        return Fields.group(
                fields.region(lineup),
                fields.segments(
                        PLAN + "tier",
                        text("databricks.databricksTier"),
                        "premium",
                        text("databricks.premium"),
                        "enterprise",
                        text("databricks.enterprise")));
    }
}
