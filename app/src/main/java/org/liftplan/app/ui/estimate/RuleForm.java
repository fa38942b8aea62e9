package org.liftplan.app.ui.estimate;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.liftplan.app.ui.forms.Fields;
import org.liftplan.app.ui.kit.Choices;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.app.ui.text.Names;
import org.liftplan.pricing.Lineup;

/** Edits one rule: which runs it catches, and what it chooses for them. */
final class RuleForm {
    private RuleForm() {}

    static Node of(Fields fields, Lineup lineup, int index, Runnable done) {
        String rule = "rules[" + index + "].";
        String when = rule + "when.";

        VBox catches = Ui.card(
                "It catches runs that meet all of these",
                Ui.columns(
                        names(fields, when + "partition", "Partitions"), names(fields, when + "account", "Accounts")),
                Ui.columns(names(fields, when + "user", "Users"), names(fields, when + "qos", "QOS")),
                Ui.columns(
                        Fields.group(fields.text(when + "name", "Job name", "Such as nf-*", false)),
                        Fields.group(fields.text(when + "gpu", "GPU", "A type, true or false", false))),
                bounds(fields, when, "Hours", "Run time", "h"),
                bounds(fields, when, "Cpus", "CPUs", ""),
                bounds(fields, when, "MemoryGib", "Memory", "GiB"));
        Optional.ofNullable(fields.draft().scenario().rules().get(index).shape())
                .ifPresent(shape -> catches.getChildren()
                        .add(Fields.hint("And each node asked for exactly " + MappingsView.describe(shape) + ".")));
        ObservableValue<List<String>> families =
                fields.value(scenario -> index < scenario.rules().size()
                        ? Objects.requireNonNullElse(scenario.rules().get(index).families(), List.of())
                        : List.of());
        Node familyList = Choices.ticks(
                Names.cpuFamilies(lineup),
                "As the scenario says",
                families,
                chosen -> fields.draft().set(rule + "families", chosen.isEmpty() ? null : chosen));
        familyList.disableProperty().bind(fields.word(rule + "machine").map(machine -> !machine.isEmpty()));
        VBox chooses = Ui.card(
                "And gives them",
                fields.list(
                        rule + "machine",
                        "Machine",
                        orNone(Names.machines(lineup)),
                        machine -> machine.isEmpty() ? "The cheapest that fits" : machine),
                fields.labelled(rule + "families", "Families", familyList),
                fields.list(
                        rule + "purchase",
                        "Purchase",
                        "",
                        "As the scenario says",
                        "on-demand",
                        "On demand",
                        "spot",
                        "Spot"),
                fields.list(
                        rule + "gpu",
                        "GPU model",
                        orNone(lineup.gpuModels()),
                        model -> model.isEmpty() ? "As the scenario says" : Names.gpu(model)),
                fields.number(rule + "speed", "Speed, against your cluster", "×"),
                fields.flag(rule + "exclude", "Leave them out of the estimate"));
        return Ui.page(
                Ui.columns(catches, chooses),
                Ui.row(
                        Ui.muted("Changes take effect as you make them."),
                        Ui.spacer(),
                        Ui.accent(Ui.button("Done", null, done))));
    }

    private static Region names(Fields fields, String key, String label) {
        return Fields.group(fields.text(key, label, "Any", true));
    }

    private static Node bounds(Fields fields, String when, String what, String label, String unit) {
        return Ui.columns(
                Fields.group(fields.number(when + "min" + what, label + " at least", unit)),
                Fields.group(fields.number(when + "max" + what, "and at most", unit)));
    }

    private static List<String> orNone(List<String> words) {
        return Stream.concat(Stream.of(""), words.stream()).toList();
    }
}
