package org.liftplan.app.ui.estimate;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.liftplan.app.ui.forms.Fields;
import org.liftplan.app.ui.kit.Choices;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.pricing.Lineup;
import org.liftplan.pricing.MachineType;
import org.liftplan.pricing.PurchaseModel;

/** The machines that are always on. */
final class ServerFields extends VBox {
    private final Fields fields;
    private final List<String> machines;

    ServerFields(Fields fields, Lineup lineup) {
        this.fields = fields;
        getStyleClass().add("fields");
        machines = lineup.machines().stream()
                .filter(machine -> machine.models().contains(PurchaseModel.ON_DEMAND))
                .map(MachineType::name)
                .toList();
        Ui.watch(
                fields.value(scenario ->
                        scenario.servers().stream().map(Scenario.Server::name).toList()),
                (List<String> names) -> {
                    getChildren()
                            .setAll(IntStream.range(0, names.size())
                                    .mapToObj(index -> row(index, names.get(index)))
                                    .toList());
                    getChildren()
                            .add(Ui.link(
                                    "Add a server that is always on",
                                    () -> change(servers -> servers.add(new Scenario.Server(
                                            "server " + (servers.size() + 1), "e2-standard-4", 50)))));
                });
    }

    private Node row(int index, String name) {
        String key = "servers[" + index + "]";
        Node machine = Ui.grow(Choices.list(
                machines,
                Function.identity(),
                fields.value(scenario -> server(scenario, index).machine()),
                chosen -> fields.draft().set(key + ".machine", chosen)));
        return Ui.styled(
                new VBox(
                        fields.labelled(
                                key + ".machine",
                                "Server: " + name,
                                Ui.row(
                                        machine,
                                        Ui.withId(
                                                "remove-server",
                                                Ui.iconButton(
                                                        "Remove " + name,
                                                        Feather.TRASH_2,
                                                        () -> change(servers -> servers.remove(index)))))),
                        fields.number(
                                key + ".diskGib",
                                "Its disk",
                                "GiB",
                                scenario -> server(scenario, index).diskGib())),
                "field");
    }

    /** A row outlives its server for a moment when one is removed. */
    private static Scenario.Server server(Scenario scenario, int index) {
        return index < scenario.servers().size() ? scenario.servers().get(index) : new Scenario.Server("", "", 0);
    }

    private void change(Consumer<List<Scenario.Server>> edit) {
        List<Scenario.Server> servers =
                new ArrayList<>(fields.draft().scenario().servers());
        edit.accept(servers);
        fields.draft()
                .set(
                        "servers",
                        servers.stream()
                                .map(server -> Map.of(
                                        "name",
                                        server.name(),
                                        "machine",
                                        server.machine(),
                                        "diskGib",
                                        server.diskGib()))
                                .toList());
    }
}
