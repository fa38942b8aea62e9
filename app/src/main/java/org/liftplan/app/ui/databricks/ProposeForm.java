package org.liftplan.app.ui.databricks;

import java.util.List;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import org.liftplan.app.ui.forms.Fields;
import org.liftplan.app.ui.kit.Choices;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.core.advice.sizing.SizingRequest;
import org.liftplan.core.advice.sizing.SizingRequest.GroupBy;
import org.liftplan.core.plan.PlannedCluster.Compute;

/** The choices for a proposal from history. */
final class ProposeForm {
    private ProposeForm() {}

    static Node of(PlanModel model, Runnable close) {
        ObjectProperty<GroupBy> groupBy = new SimpleObjectProperty<>(GroupBy.QUEUE);
        ObjectProperty<Optional<Compute>> compute = new SimpleObjectProperty<>(Optional.empty());
        CheckBox photon = new CheckBox("Photon");
        CheckBox spot = new CheckBox("Spot workers");
        Button propose = Ui.withId("propose-now", Ui.accent(Ui.button("Propose clusters", null, () -> {
            close.run();
            model.propose(new SizingRequest(
                    groupBy.get(),
                    compute.get().orElse(null),
                    photon.isSelected(),
                    spot.isSelected(),
                    model.plan().costing()));
        })));
        return Ui.page(Ui.card(
                "One cluster for each",
                Choices.segments(
                        List.of(GroupBy.values()),
                        by -> switch (by) {
                            case QUEUE -> "Queue";
                            case USER -> "User";
                            case JOB -> "Recurring job";
                        },
                        groupBy,
                        groupBy::set),
                Ui.label("Compute", "card-title"),
                Choices.segments(
                        List.of(Optional.<Compute>empty(), Optional.of(Compute.JOBS), Optional.of(Compute.ALL_PURPOSE)),
                        kind -> kind.map(one -> one == Compute.JOBS ? "Jobs" : "All-purpose")
                                .orElse("As suits the work"),
                        compute,
                        compute::set),
                Fields.hint(
                        "Batch work suits jobs compute, whose DBUs cost far less. Interactive work needs all-purpose."),
                photon,
                spot,
                Ui.row(
                        Ui.grow(Fields.hint(
                                model.plan().clusters().isEmpty()
                                        ? ""
                                        : "This replaces the clusters that you have. Undo brings them back.")),
                        propose)));
    }
}
