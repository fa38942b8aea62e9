package org.liftplan.app.ui.assumptions;

import static org.liftplan.app.ui.text.Texts.text;

import java.util.List;
import java.util.function.Function;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.CustomMenuItem;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.liftplan.app.ui.forms.Fields;
import org.liftplan.app.ui.forms.SectionForm;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.app.ui.session.Priced;
import org.liftplan.app.ui.text.Names;
import org.liftplan.core.scenario.Keys;
import org.liftplan.core.scenario.Preset;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.settings.Section;
import org.liftplan.pricing.Lineup;

/** How runs share machines, and the servers that are always on. */
final class PlacementFields {
    private static final String ADD_SERVER = text("assumptions.addServer");
    private static final Scenario.Server SERVER = new Scenario.Server("extra", "e2-standard-4", 50);

    private PlacementFields() {}

    static Node of(
            Fields fields, Lineup lineup, ObservableValue<Boolean> slurm, ObservableValue<@Nullable Priced> priced) {
        return new SectionForm(fields, Section.PLACEMENT, slurm)
                .with(Keys.MODE, () -> Fields.group(presets(fields), fields.of(Keys.MODE)))
                .with(Keys.POOL_NODES, () -> new PoolNodeFields(fields, priced))
                .with(Keys.SERVERS, () -> servers(fields, Names.machines(lineup), slurm))
                .build();
    }

    private static Node servers(Fields fields, List<String> machines, ObservableValue<Boolean> slurm) {
        ObservableValue<Boolean> stated =
                fields.value(scenario -> scenario.get(Keys.SERVERS_FOR) != Scenario.ServersFor.SLURM);
        BooleanBinding listed =
                Bindings.createBooleanBinding(() -> slurm.getValue() || stated.getValue(), slurm, stated);
        // Slurm's controller and login node are not priced for YARN, and must not come back with the first server.
        Node first = Ui.withId(
                "first-server", Ui.link(ADD_SERVER, () -> fields.draft().set(Keys.SERVERS, List.of(SERVER))));
        Function<String, Node> form = key -> Fields.group(
                Fields.unlabelled(fields.list(key + ".machine", text("common.machine"), machines, name -> name)),
                fields.number(key + ".diskGib", text("assumptions.itsDisk"), text("unit.gib")));
        Node entries = fields.entries(Keys.SERVERS, server -> text("assumptions.server", server.name()), form);
        Node servers = Fields.group(entries, fields.adder(Keys.SERVERS, ADD_SERVER, SERVER));
        return Fields.group(Ui.showWhile(servers, listed), Ui.showWhile(first, listed.not()));
    }

    private static Node presets(Fields fields) {
        MenuButton presets = Ui.withId("presets", new MenuButton(text("assumptions.presets")));
        presets.setMaxWidth(Double.MAX_VALUE);
        for (Preset preset : Preset.values()) {
            Label description = Ui.paragraph(preset.description(), "muted", "small");
            description.setPrefWidth(330);
            MenuItem item = new CustomMenuItem(new VBox(Ui.label(preset.label(), "strong"), description));
            item.setOnAction(event -> fields.draft().change(preset::apply));
            presets.getItems().add(item);
        }
        return presets;
    }
}
