package org.liftplan.app.ui.estimate;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TitledPane;
import javafx.scene.layout.VBox;
import org.liftplan.app.ui.forms.DateFields;
import org.liftplan.app.ui.forms.Fields;
import org.liftplan.app.ui.forms.GpuFields;
import org.liftplan.app.ui.forms.StorageFields;
import org.liftplan.app.ui.kit.Choices;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.app.ui.session.OpenWorkload;
import org.liftplan.app.ui.session.Session;
import org.liftplan.app.ui.text.Names;
import org.liftplan.core.scenario.PeriodRule;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.scenario.ScenarioFormat;
import org.liftplan.pricing.Catalog;
import org.liftplan.pricing.MachineType;

/** The form of the scenario's assumptions, those that move the bill the most first. */
final class AssumptionsView extends ScrollPane {
    private final Fields fields;
    private final Catalog catalog = Catalog.bundled();

    AssumptionsView(Session session) {
        fields = new Fields(session.draft());
        getStyleClass().add("assumptions");
        setFitToWidth(true);
        setHbarPolicy(ScrollBarPolicy.NEVER);
        VBox gpus = Ui.styled(new VBox(), "fields");
        Ui.watch(
                session.workloadProperty().map(OpenWorkload::gpuTypes),
                (List<String> types) -> gpus.getChildren().setAll(GpuFields.of(fields, catalog.lineup(), types)));
        setContent(new VBox(
                section("Region and purchase", true, region(), purchase()),
                section("Storage and egress", true, new StorageFields(fields, catalog.lineup()), egress()),
                section("Machines", true, machines(), gpus),
                section("Start-up, disks and servers", false, overheads()),
                section("Period", false, period())));
    }

    private static Node section(String title, boolean open, Node... content) {
        TitledPane pane = Ui.styled(new TitledPane(title, Ui.styled(new VBox(content), "fields")), "section");
        pane.setAnimated(false);
        pane.setExpanded(open);
        return pane;
    }

    private Node region() {
        Map<String, String> places = catalog.lineup().regions().stream()
                .collect(Collectors.toMap(org.liftplan.pricing.Region::id, org.liftplan.pricing.Region::location));
        return fields.list(
                "region",
                "",
                places.keySet().stream().sorted().toList(),
                id -> id + " (" + places.get(id) + ")",
                Scenario::region);
    }

    private Node purchase() {
        return Ui.styled(
                new VBox(
                        fields.segments(
                                "purchase",
                                "",
                                List.of(Scenario.Purchase.values()),
                                purchase -> purchase == Scenario.Purchase.SPOT ? "Spot" : "On demand",
                                Scenario::purchase),
                        fields.onlyIf(
                                scenario -> scenario.purchase() == Scenario.Purchase.SPOT
                                        || scenario.rules().stream()
                                                .anyMatch(rule -> rule.purchase() == Scenario.Purchase.SPOT),
                                fields.number(
                                        "spot.interruptionsPerHour",
                                        "Interruptions of a node",
                                        "/ h",
                                        scenario -> scenario.spot().interruptionsPerHour()),
                                fields.number(
                                        "spot.checkpointMinutes",
                                        "Checkpoint every (0: never)",
                                        "min",
                                        scenario -> scenario.spot().checkpointMinutes()),
                                fields.flag(
                                        "spot.fallback",
                                        "Go on demand where lost work would cost more",
                                        scenario -> scenario.spot().fallback()))),
                "fields");
    }

    private Node egress() {
        return Ui.styled(
                new VBox(
                        fields.number(
                                "egress.gibPerMonth",
                                "Data out, a month",
                                "GiB",
                                scenario -> scenario.egress().gibPerMonth()),
                        fields.onlyIf(
                                scenario -> scenario.egress().gibPerMonth() > 0,
                                fields.segments(
                                        "egress.tier",
                                        "",
                                        List.of(Scenario.Tier.values()),
                                        tier -> tier == Scenario.Tier.PREMIUM ? "Premium Tier" : "Standard Tier",
                                        scenario -> scenario.egress().tier()),
                                fields.onlyIf(
                                        scenario -> scenario.egress().tier() == Scenario.Tier.PREMIUM,
                                        fields.list(
                                                "egress.destination",
                                                "",
                                                catalog.networkDestinations(
                                                        "internet-premium",
                                                        ScenarioFormat.defaults()
                                                                .region()),
                                                place -> "To " + Names.words(place),
                                                scenario -> scenario.egress().destination())))),
                "fields");
    }

    private Node machines() {
        List<String> families = catalog.lineup().machines().stream()
                .filter(machine -> !machine.bundlesGpus()
                        && !machine.sharedCore()
                        && !machine.bareMetal()
                        && !machine.models().isEmpty())
                .map(MachineType::family)
                .distinct()
                .sorted()
                .toList();
        return Ui.styled(
                new VBox(
                        fields.segments(
                                "machines.cpu",
                                "One Slurm CPU is",
                                List.of(Scenario.Cpu.values()),
                                cpu -> cpu == Scenario.Cpu.THREAD ? "a thread" : "a whole core",
                                scenario -> scenario.machines().cpu()),
                        fields.labelled(
                                "machines.families",
                                "Families",
                                Choices.ticks(
                                        families,
                                        "Cheapest of all x86",
                                        fields.value(
                                                scenario -> scenario.machines().families()),
                                        chosen -> fields.draft().set("machines.families", chosen))),
                        fields.flag(
                                "machines.reserveMemory",
                                "Keep memory back for the system",
                                scenario -> scenario.machines().reserveMemory()),
                        fields.number(
                                "machines.unknownMemoryGibPerCpu",
                                "Unstated memory, a CPU",
                                "GiB",
                                scenario -> scenario.machines().unknownMemoryGibPerCpu())),
                "fields");
    }

    private Node[] overheads() {
        return new Node[] {
            fields.number(
                    "placement.startupSeconds",
                    "A VM starts in",
                    "s",
                    scenario -> scenario.placement().startupSeconds()),
            fields.number(
                    "placement.bootDiskGib",
                    "Boot disk",
                    "GiB",
                    scenario -> scenario.placement().bootDiskGib()),
            new ServerFields(fields, catalog.lineup())
        };
    }

    private Node[] period() {
        DateFields dates = new DateFields(fields);
        return new Node[] {
            fields.<PeriodRule>segments(
                    "period",
                    "",
                    List.of(PeriodRule.Derived.values()),
                    rule -> rule == PeriodRule.Derived.AUTO ? "As exported" : "First start to last end",
                    Scenario::period),
            Fields.hint("“As exported” keeps one long job from stretching the period. Or give the days yourself:"),
            new VBox(Ui.row(dates.from(), dates.to()), dates.problem()),
            fields.number("repeatsPerMonth", "This work repeats", "/ mo", Scenario::repeatsPerMonth),
            Fields.hint("For a history too short to scale to a month by the clock.")
        };
    }
}
