package org.liftplan.app.ui.assumptions;

import static org.liftplan.app.ui.text.Texts.text;

import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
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
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.app.ui.session.Priced;
import org.liftplan.app.ui.text.Names;
import org.liftplan.core.scenario.Preset;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.pricing.Lineup;

/** How runs share machines, and the servers that are always on. */
final class PlacementFields {
    private static final String ADD_SERVER = text("assumptions.addServer");
    private static final Map<String, Object> SERVER = Map.of("name", "extra", "machine", "e2-standard-4");

    private PlacementFields() {}

    static Node of(
            Fields fields, Lineup lineup, ObservableValue<Boolean> slurm, ObservableValue<@Nullable Priced> priced) {
        ObservableValue<Boolean> stated = fields.value(scenario -> scenario.serversFor() != Scenario.ServersFor.SLURM);
        BooleanBinding listed =
                Bindings.createBooleanBinding(() -> slurm.getValue() || stated.getValue(), slurm, stated);
        // Slurm's controller and login node are not priced for YARN, and must not come back with the first server.
        Node first = Ui.withId(
                "first-server", Ui.link(ADD_SERVER, () -> fields.draft().set("servers", List.of(SERVER))));
        return Fields.group(
                Ui.showWhile(placement(fields, priced), slurm),
                Ui.showWhile(servers(fields, Names.machines(lineup)), listed),
                Ui.showWhile(first, listed.not()));
    }

    private static Node placement(Fields fields, ObservableValue<@Nullable Priced> priced) {
        return Fields.group(
                presets(fields),
                fields.list(
                        "placement.mode",
                        text("assumptions.jobsRunOn"),
                        "vm-per-job",
                        text("assumptions.vmPerJob"),
                        "shared-pool",
                        text("assumptions.sharedPools"),
                        "always-on",
                        text("assumptions.alwaysOn")),
                fields.onlyIf(
                        scenario -> scenario.placement().mode() == Scenario.Mode.SHARED_POOL,
                        fields.number("placement.idleSeconds", text("assumptions.idleTimeout"), text("unit.seconds"))),
                fields.onlyIf(
                        scenario -> scenario.placement().mode() == Scenario.Mode.ALWAYS_ON,
                        fields.number("placement.nodes", text("assumptions.poolNodes"), ""),
                        new PoolNodeFields(fields, priced),
                        fields.number(
                                "placement.targetWaitMinutes", text("assumptions.targetWait"), text("unit.minutes"))),
                fields.segments(
                        "placement.arrival",
                        text("assumptions.arrival"),
                        "start",
                        text("assumptions.arriveAtStart"),
                        "submit",
                        text("assumptions.arriveAtSubmit")),
                fields.number("placement.startupSeconds", text("assumptions.vmStartup"), text("unit.seconds")),
                fields.number("placement.bootDiskGib", text("common.bootDisk"), text("unit.gib")),
                Fields.unlabelled(fields.list(
                        "placement.bootDiskType", text("assumptions.bootDiskType"), Names.disks(), Names::storage)));
    }

    private static Node servers(Fields fields, List<String> machines) {
        return Fields.group(
                fields.entries(
                        "servers",
                        scenario -> scenario.servers().stream()
                                .map(server -> text("assumptions.server", server.name()))
                                .toList(),
                        key -> Fields.group(
                                Fields.unlabelled(fields.list(
                                        key + ".machine", text("common.machine"), machines, UnaryOperator.identity())),
                                fields.number(key + ".diskGib", text("assumptions.itsDisk"), text("unit.gib")))),
                fields.adder("servers", ADD_SERVER, SERVER));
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
