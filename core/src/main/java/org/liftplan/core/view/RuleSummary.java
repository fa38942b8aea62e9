package org.liftplan.core.view;

import java.util.Arrays;
import java.util.Locale;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.workload.RunFilter;
import org.liftplan.pricing.RateTitles;

/** A rule in one line: which runs it catches, and what it chooses for them. */
public final class RuleSummary {
    private RuleSummary() {}

    public static String of(Scenario.Rule rule, NumberStyle numbers) {
        RunFilter when = rule.when();
        DoubleFunction<String> time = hours -> numbers.exact(hours) + (hours == 1 ? " hour" : " hours");
        String limit = bounds(when.limitHours(), time);
        String conditions = listed(
                when.oneOf().entrySet().stream()
                        .map(one -> one.getKey().name().toLowerCase(Locale.ROOT) + " "
                                + String.join(" or ", one.getValue()))
                        .collect(Collectors.joining(", ")),
                given(when.name(), name -> "named " + name),
                given(when.gpu(), RuleSummary::gpus),
                bounds(when.hours(), time),
                limit.isEmpty() ? "" : "with a time limit of " + limit,
                bounds(when.cpus(), cpus -> numbers.exact(cpus) + (cpus == 1 ? " CPU" : " CPUs")),
                bounds(when.memoryGib(), gib -> numbers.exact(gib) + " GiB"),
                given(rule.shape(), shape -> Phrases.shape(shape, numbers)));
        String choices = listed(
                given(rule.machine(), machine -> machine),
                given(rule.families(), families -> families.isEmpty() ? "any family" : String.join(" or ", families)),
                given(rule.purchase(), purchase -> switch (purchase) {
                    case ON_DEMAND -> "on demand";
                    case SPOT -> "Spot";
                    case FLEX_START -> "Flex-start";
                }),
                given(rule.gpu(), RateTitles::gpu),
                given(rule.speed(), speed -> "speed " + numbers.exact(speed)));
        return (conditions.isEmpty() ? "Every job" : conditions) + ": "
                + (rule.exclude() ? "left out" : choices.isEmpty() ? "as the scenario says" : choices);
    }

    private static String gpus(String wanted) {
        return switch (wanted) {
            case "true" -> "with GPUs";
            case "false" -> "without GPUs";
            default -> wanted + " GPUs";
        };
    }

    private static String bounds(RunFilter.Range range, DoubleFunction<String> amount) {
        return listed(
                given(range.min(), min -> "at least " + amount.apply(min)),
                given(range.max(), max -> "at most " + amount.apply(max)));
    }

    private static String listed(String... parts) {
        return Arrays.stream(parts).filter(part -> !part.isEmpty()).collect(Collectors.joining(", "));
    }

    private static <T> String given(@Nullable T value, Function<T, String> words) {
        return value == null ? "" : words.apply(value);
    }
}
