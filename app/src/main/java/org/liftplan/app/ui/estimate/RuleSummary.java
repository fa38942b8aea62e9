package org.liftplan.app.ui.estimate;

import static org.liftplan.app.ui.text.Texts.text;

import java.util.List;
import java.util.Locale;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.liftplan.app.ui.text.Formats;
import org.liftplan.app.ui.text.Names;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.workload.RunFilter;
import org.liftplan.core.workload.columns.Column;

/** A rule in one line: which runs it catches, and what it chooses for them. */
final class RuleSummary {
    private RuleSummary() {}

    static String of(Scenario.Rule rule) {
        String conditions = conditions(rule);
        String choices = rule.exclude() ? text("rule.leftOut") : choices(rule);
        return (conditions.isEmpty() ? text("rule.everyJob") : conditions) + ": "
                + (choices.isEmpty() ? text("rule.unchanged") : choices);
    }

    private static String conditions(Scenario.Rule rule) {
        RunFilter when = rule.when();
        return Formats.listed(
                when.oneOf().entrySet().stream()
                        .map(one -> matching(one.getKey(), either(one.getValue())))
                        .collect(Collectors.joining(", ")),
                given(when.name(), name -> text("rule.named", name)),
                given(when.gpu(), RuleSummary::gpus),
                bounds(when.hours(), hours -> text("rule.hours", hours)),
                bounds(when.cpus(), cpus -> text("common.cpuCount", cpus)),
                bounds(when.memoryGib(), gib -> text("unit.gibOf", gib)),
                given(rule.shape(), Names::shape));
    }

    private static String choices(Scenario.Rule rule) {
        return Formats.listed(
                given(rule.machine(), machine -> machine),
                given(rule.families(), families -> families.isEmpty() ? text("rule.anyFamily") : either(families)),
                given(
                        rule.purchase(),
                        purchase -> purchase == Scenario.Purchase.SPOT ? text("common.spot") : text("rule.onDemand")),
                given(rule.gpu(), Names::gpu),
                given(rule.speed(), speed -> text("rule.speed", speed)));
    }

    /** A column goes by its key in a scenario file. */
    private static String matching(Column column, String values) {
        return column.name().toLowerCase(Locale.ROOT) + " " + values;
    }

    private static String gpus(String wanted) {
        return switch (wanted) {
            case "true" -> text("rule.withGpus");
            case "false" -> text("rule.withoutGpus");
            default -> text("common.gpusOfModel", wanted);
        };
    }

    private static String bounds(RunFilter.Range range, DoubleFunction<String> amount) {
        return Formats.listed(
                given(range.min(), min -> text("rule.atLeast", amount.apply(min))),
                given(range.max(), max -> text("rule.atMost", amount.apply(max))));
    }

    private static String either(List<String> words) {
        return words.stream()
                .reduce((first, second) -> text("rule.either", first, second))
                .orElse("");
    }

    private static <T> String given(@Nullable T value, Function<T, String> words) {
        return value == null ? "" : words.apply(value);
    }
}
