package org.liftplan.app.ui.assumptions;

import static org.liftplan.app.ui.text.Texts.text;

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

/** Costs beyond machines and storage; and how the figure is scaled and shown. */
final class ExtraFields {
    private ExtraFields() {}

    static Node costs(Fields fields, ObservableValue<Boolean> slurm) {
        CheckBox nat = Ui.withId("nat", new CheckBox(text("assumptions.nat")));
        Ui.watch(fields.value(scenario -> scenario.overheads().nat() != null), nat::setSelected);
        nat.setOnAction(event -> fields.draft().set("nat", nat.isSelected() ? Map.of() : null));
        return Fields.group(
                Ui.showWhile(
                        Fields.group(
                                fields.number("scratch.gib", text("assumptions.scratchDisk"), text("unit.gib")),
                                fields.onlyIf(
                                        scenario ->
                                                scenario.overheads().scratch().gib() > 0,
                                        Fields.unlabelled(fields.list(
                                                "scratch.type",
                                                text("assumptions.scratchDiskType"),
                                                Names.disks(),
                                                Names::storage)))),
                        slurm),
                nat,
                fields.onlyIf(
                        scenario -> scenario.overheads().nat() != null,
                        fields.number("nat.gibPerMonth", text("assumptions.natPerMonth"), text("unit.gib"))),
                fields.entries(
                        "monthlyItems",
                        scenario -> scenario.overheads().monthlyItems().stream()
                                .map(item -> text("assumptions.monthlyItem"))
                                .toList(),
                        key -> Fields.group(
                                Fields.unlabelled(fields.textField(
                                        key + ".name", text("common.name"), text("common.name"), false)),
                                Fields.unlabelled(fields.list(
                                        key + ".kind",
                                        text("assumptions.kindOfCost"),
                                        "licences",
                                        text("assumptions.licences"),
                                        "support",
                                        text("common.support"),
                                        "staff",
                                        text("common.staff"),
                                        "other",
                                        text("assumptions.somethingElse"))),
                                fields.number(key + ".usd", text("common.monthHeading"), text("unit.usd")))),
                fields.adder(
                        "monthlyItems",
                        text("assumptions.addMonthlyItem"),
                        Map.of("name", text("assumptions.newItem"), "usd", 0)),
                fields.number("move.linkMbps", text("assumptions.moveLink"), text("unit.megabitsPerSecond")),
                fields.number("move.efficiencyPercent", text("assumptions.moveEfficiency"), "%"));
    }

    static Node periodAndCurrency(Fields fields) {
        DateFields dates = new DateFields(fields);
        return Fields.group(
                Fields.unlabelled(fields.segments(
                        "period",
                        text("assumptions.period"),
                        "auto",
                        text("assumptions.asExported"),
                        "whole",
                        text("assumptions.wholePeriod"))),
                Fields.hint(text("assumptions.periodHint")),
                new VBox(Ui.row(dates.from(), dates.to()), dates.problem()),
                fields.number("repeatsPerMonth", text("assumptions.thisWorkRepeats"), text("unit.perMonth")),
                Fields.hint(text("assumptions.repeatsHint")),
                currency(fields));
    }

    /** A currency takes effect only with its rate: Liftplan has no exchange rates to assume. */
    private static Node currency(Fields fields) {
        StringProperty code = new SimpleStringProperty(text("unit.usd"));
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
                        ? text("assumptions.giveTheRate")
                        : fields.draft().type("currency", Map.of("code", code.get(), "perUsd", perUsd)));
        Node list =
                Choices.list(codes, id -> id + " (" + Currency.getInstance(id).getDisplayName() + ")", code, chosen -> {
                    fields.draft().set("currency", null);
                    code.set(chosen);
                });
        return Fields.group(
                fields.labelled("currency.code", text("assumptions.showAmountsIn"), list),
                Ui.showWhile(
                        fields.number("currency.perUsd", text("assumptions.exchangeRate"), "", rate),
                        code.isNotEqualTo(text("unit.usd"))));
    }
}
