package org.liftplan.app.ui.assumptions;

import static org.liftplan.app.ui.text.Texts.text;

import java.util.Arrays;
import java.util.Currency;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Supplier;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import org.liftplan.app.ui.forms.DateFields;
import org.liftplan.app.ui.forms.Fields;
import org.liftplan.app.ui.forms.NumberInput;
import org.liftplan.app.ui.forms.SectionForm;
import org.liftplan.app.ui.kit.Choices;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.core.scenario.DisplayCurrency;
import org.liftplan.core.scenario.Keys;
import org.liftplan.core.scenario.MonthlyItem;
import org.liftplan.core.settings.Section;

/** Costs beyond machines and storage; and how the figure is scaled and shown. */
final class ExtraFields {
    private ExtraFields() {}

    static Node costs(Fields fields, ObservableValue<Boolean> slurm) {
        MonthlyItem newItem = new MonthlyItem(text("assumptions.newItem"), MonthlyItem.Kind.OTHER, 0);
        Supplier<Node> items = () -> Fields.group(
                fields.entries(Keys.MONTHLY_ITEMS, item -> text("assumptions.monthlyItem"), key -> item(fields, key)),
                fields.adder(Keys.MONTHLY_ITEMS, text("assumptions.addMonthlyItem"), newItem));
        return new SectionForm(fields, Section.OTHER_COSTS, slurm)
                .with(Keys.MONTHLY_ITEMS, items)
                .build();
    }

    private static Node item(Fields fields, String key) {
        return Fields.group(
                Fields.unlabelled(fields.textField(key + ".name", text("common.name"), text("common.name"), false)),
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
                fields.number(key + ".usd", text("common.monthHeading"), text("unit.usd")));
    }

    static Node periodAndCurrency(Fields fields, ObservableValue<Boolean> slurm) {
        return new SectionForm(fields, Section.HISTORY, slurm)
                .with(Keys.PERIOD, () -> period(fields))
                .with(
                        Keys.REPEATS_PER_MONTH,
                        () -> Fields.group(
                                fields.of(Keys.REPEATS_PER_MONTH), Fields.hint(text("assumptions.repeatsHint"))))
                .with(Keys.CURRENCY, () -> currency(fields))
                .build();
    }

    private static Node period(Fields fields) {
        DateFields dates = new DateFields(fields);
        return Fields.group(
                Fields.unlabelled(fields.segments(
                        Keys.PERIOD.path(),
                        Keys.PERIOD.label(),
                        "auto",
                        text("assumptions.asExported"),
                        "whole",
                        text("assumptions.wholePeriod"))),
                Fields.hint(text("assumptions.periodHint")),
                new VBox(Ui.row(dates.from(), dates.to()), dates.problem()));
    }

    /** A currency takes effect only with its rate: Liftplan has no exchange rates to assume. */
    private static Node currency(Fields fields) {
        StringProperty code = new SimpleStringProperty(text("unit.usd"));
        Ui.watch(fields.value(Keys.CURRENCY).map(DisplayCurrency::code), code::set);
        List<String> codes = Arrays.stream(Locale.getISOCountries())
                .map(country -> Currency.getInstance(
                        new Locale.Builder().setRegion(country).build()))
                .filter(Objects::nonNull)
                .map(Currency::getCurrencyCode)
                .distinct()
                .sorted()
                .toList();
        NumberInput rate = new NumberInput(
                fields.value(Keys.CURRENCY).map(now -> now.equals(DisplayCurrency.USD) ? null : now.perUsd()),
                perUsd -> perUsd == null
                        ? text("assumptions.giveTheRate")
                        : fields.draft().type(Keys.CURRENCY, new DisplayCurrency(code.get(), perUsd)));
        Node list =
                Choices.list(codes, id -> id + " (" + Currency.getInstance(id).getDisplayName() + ")", code, chosen -> {
                    fields.draft().reset(Keys.CURRENCY);
                    code.set(chosen);
                });
        return Fields.group(
                fields.labelled("currency.code", text("assumptions.showAmountsIn"), list),
                Ui.showWhile(
                        fields.number("currency.perUsd", text("assumptions.exchangeRate"), "", rate),
                        code.isNotEqualTo(text("unit.usd"))));
    }
}
