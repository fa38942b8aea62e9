package org.liftplan.core.ingest.site;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import org.liftplan.core.support.Words;

/**
 * How the machines that tell something are divided over its values.
 *
 * @param shares of the weight that tells anything, the largest first
 * @param told the share of all the weight that does
 */
record Tally<T>(Map<T, Double> shares, double told) {

    static <M, T> Tally<T> of(List<M> machines, ToIntFunction<M> weight, Function<M, Optional<T>> value) {
        Map<T, Double> weights = new LinkedHashMap<>();
        machines.forEach(machine -> value.apply(machine)
                .ifPresent(one -> weights.merge(one, (double) weight.applyAsInt(machine), Double::sum)));
        double told = weights.values().stream().mapToDouble(Double::doubleValue).sum();
        Map<T, Double> shares = new LinkedHashMap<>();
        weights.entrySet().stream()
                .sorted(Map.Entry.<T, Double>comparingByValue().reversed())
                .forEach(entry -> shares.put(entry.getKey(), entry.getValue() / told));
        return new Tally<>(
                shares,
                shares.isEmpty()
                        ? 0
                        : told
                                / machines.stream()
                                        .mapToDouble(weight::applyAsInt)
                                        .sum());
    }

    /** A few machines, such as those with GPUs, cannot speak for a cluster. */
    boolean speaksForAll() {
        return told >= 0.5;
    }

    boolean isMixed() {
        return shares.size() > 1;
    }

    T commonest() {
        return shares.keySet().iterator().next();
    }

    /** Such as "75.0% threads and 25.0% cores". */
    String inWords(Function<T, String> name) {
        return Words.list(shares.entrySet().stream()
                .map(share -> Words.percent(share.getValue()) + " " + name.apply(share.getKey()))
                .toList());
    }
}
