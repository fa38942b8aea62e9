package org.liftplan.app.ui.assumptions;

import java.util.Arrays;
import java.util.Currency;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.layout.VBox;
import org.liftplan.app.ui.forms.DateFields;
import org.liftplan.app.ui.forms.Fields;
import org.liftplan.app.ui.forms.NumberInput;
import org.liftplan.app.ui.kit.Choices;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.app.ui.text.Names;
import org.liftplan.core.scenario.Scenario;

/** Costs beyond machines and storage; and how the figure is scaled and shown. */
final class ExtraFields {
    private ExtraFields() {}

    static Node costs(Fields fields, ObservableValue<Boolean> slurm) {
        CheckBox nat = Ui.withId("nat", new CheckBox("VMs reach the internet through NAT"));
        Ui.watch(fields.value(scenario -> scenario.overheads().nat() != null), nat::setSelected);
        nat.setOnAction(event -> fields.draft().set("nat", nat.isSelected() ? Map.of() : null));
        return Fields.group(
                Ui.showWhile(
                        Fields.group(
                                fields.number("scratch.gib", "Scratch disk, each node", "GiB"),
                                fields.onlyIf(
                                        scenario ->
                                                scenario.overheads().scratch().gib() > 0,
                                        fields.list(
                                                "scratch.type",
                                                "",
                                                Arrays.stream(Scenario.Disk.values())
                                                        .map(Scenario.Disk::product)
                                                        .toList(),
                                                Names::storage))),
                        slurm),
                nat,
                fields.onlyIf(
                        scenario -> scenario.overheads().nat() != null,
                        fields.number("nat.gibPerMonth", "Through NAT, a month", "GiB")),
                fields.entries(
                        "monthlyItems",
                        scenario -> scenario.overheads().monthlyItems().stream()
                                .map(item -> "Monthly item")
                                .toList(),
                        key -> Fields.group(
                                fields.text(key + ".name", "", "Name", false),
                                fields.list(
                                        key + ".kind",
                                        "",
                                        "licences",
                                        "Licences",
                                        "support",
                                        "Support",
                                        "staff",
                                        "Staff",
                                        "other",
                                        "Something else"),
                                fields.number(key + ".usd", "A month", "USD"))),
                fields.adder("monthlyItems", "Add licences, support or staff", Map.of("name", "New item", "usd", 0)),
                fields.number("move.linkMbps", "Link for moving the data", "Mb/s"),
                fields.number("move.efficiencyPercent", "The copy gets, of that", "%"));
    }

    static Node periodAndCurrency(Fields fields) {
        DateFields dates = new DateFields(fields);
        return Fields.group(
                fields.segments("period", "", "auto", "As exported", "whole", "First start to last end"),
                Fields.hint("“As exported” keeps one long job from stretching the period. Or give the days yourself:"),
                new VBox(Ui.row(dates.from(), dates.to()), dates.problem()),
                fields.number("repeatsPerMonth", "This work repeats", "/ mo"),
                Fields.hint("For a history too short to scale to a month by the clock."),
                currency(fields));
    }

    /** A currency takes effect only with its rate: Liftplan has no exchange rates to assume. */
    private static Node currency(Fields fields) {
        StringProperty code = new SimpleStringProperty("USD");
        Ui.watch(fields.value(scenario -> scenario.currency().code()), code::set);
        List<String> codes = Arrays.stream(Locale.getISOCountries())
                .map(country -> Currency.getInstance(
                        new Locale.Builder().setRegion(country).build()))
                .filter(Objects::nonNull)
                .map(Currency::getCurrencyCode)
                .distinct()
                .sorted()
                .toList();
        NumberInput rate = new NumberInput(
                fields.value(scenario -> scenario.currency().code().equals("USD")
                        ? null
                        : scenario.currency().perUsd()),
                perUsd -> perUsd == null
                        ? "Give the rate."
                        : fields.draft().type("currency", Map.of("code", code.get(), "perUsd", perUsd)));
        Node list =
                Choices.list(codes, id -> id + " (" + Currency.getInstance(id).getDisplayName() + ")", code, chosen -> {
                    fields.draft().set("currency", null);
                    code.set(chosen);
                });
        return Fields.group(
                fields.labelled("currency.code", "Show amounts in", list),
                Ui.showWhile(
                        fields.number("currency.perUsd", "One US dollar buys", "", rate), code.isNotEqualTo("USD")));
    }
}
