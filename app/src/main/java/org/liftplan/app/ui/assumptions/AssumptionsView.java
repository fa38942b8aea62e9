package org.liftplan.app.ui.assumptions;

import javafx.scene.control.ScrollPane;
import javafx.scene.control.TitledPane;
import javafx.scene.layout.VBox;
import org.liftplan.app.ui.forms.Fields;
import org.liftplan.app.ui.kit.FormSection;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.app.ui.session.OpenWorkload;
import org.liftplan.app.ui.session.Session;
import org.liftplan.pricing.Catalog;
import org.liftplan.pricing.Lineup;

/** The form of the scenario's assumptions, those that move the bill the most first. */
public final class AssumptionsView extends ScrollPane {

    public AssumptionsView(Session session) {

        getStyleClass().add("assumptions");
        setFitToWidth(true);
        setHbarPolicy(ScrollBarPolicy.NEVER);
        Ui.watch(session.scenarios().catalog(), (Catalog catalog) -> show(session, catalog));
    }

    /** The lists of regions, machines and products are those of the scenario's own catalog. */
    private void show(Session session, Catalog catalog) {
        Fields fields = new Fields(session.draft());
        Lineup lineup = catalog.lineup();
        TitledPane machines = FormSection.of(
                "Machines",
                false,
                () -> MachineFields.of(
                        fields, lineup, session.workloadProperty().map(OpenWorkload::gpuTypes)));
        // Most of that section is about Slurm runs.
        Ui.watch(session.workloadProperty().map(open -> open.workload().hasRuns()), machines::setExpanded);
        setContent(new VBox(
                FormSection.of("Region and purchase", true, () -> PurchaseFields.regionAndSpot(fields, lineup)),
                FormSection.of("Storage and egress", true, () -> DataFields.of(fields, catalog)),
                machines,
                FormSection.of("Placement and servers", false, () -> PlacementFields.of(fields, lineup)),
                FormSection.of("Discounts", false, () -> PurchaseFields.discounts(fields, lineup)),
                FormSection.of("Your own prices", false, () -> OwnPriceFields.of(session, fields, catalog)),
                FormSection.of("Other costs", false, () -> ExtraFields.costs(fields)),
                FormSection.of("Period and currency", false, () -> ExtraFields.periodAndCurrency(fields))));
    }
}
