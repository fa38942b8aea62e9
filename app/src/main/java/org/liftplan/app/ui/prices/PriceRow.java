package org.liftplan.app.ui.prices;

import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.liftplan.core.support.Words;
import org.liftplan.pricing.Metered;
import org.liftplan.pricing.PurchaseModel;
import org.liftplan.pricing.Rate;

/**
 * One thing that has a price, in one or more ways of buying it.
 *
 * @param unit what the price is for
 * @param parts the list rates that make up its price in a region, or empty where it has none
 */
record PriceRow(
        String name, String detail, String unit, BiFunction<String, PurchaseModel, Optional<List<Metered>>> parts) {
    /** A thing that is sold on demand only. */
    static PriceRow onDemand(String name, String detail, String unit, Function<String, Optional<List<Metered>>> parts) {
        return new PriceRow(
                name,
                detail,
                unit,
                (region, model) -> model == PurchaseModel.ON_DEMAND ? parts.apply(region) : Optional.empty());
    }

    Optional<List<Metered>> parts(String region, PurchaseModel model) {
        return parts.apply(region, model);
    }

    /** The price with the user's own rates in place of the listed. */
    Optional<Double> usd(String region, PurchaseModel model, Map<String, Double> own) {
        return parts(region, model)
                .map(all -> Metered.usd(
                        all.stream().map(part -> part.overriddenBy(own)).toList()));
    }

    List<PurchaseModel> models(String region) {
        return Arrays.stream(PurchaseModel.values())
                .filter(model -> parts(region, model).isPresent())
                .toList();
    }

    Stream<Rate> rates(String region, PurchaseModel model) {
        return parts(region, model).orElse(List.of()).stream().map(Metered::rate);
    }

    /** The day of its oldest rate. */
    Optional<LocalDate> asOf(String region) {
        return Metered.oldestDate(models(region).stream()
                .flatMap(model -> parts(region, model).orElseThrow().stream())
                .toList());
    }

    boolean matches(String filter) {
        return Words.mentionsAll(name + " " + detail, filter);
    }
}
