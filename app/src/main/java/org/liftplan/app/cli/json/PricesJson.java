package org.liftplan.app.cli.json;

import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.service.Prices;
import org.liftplan.pricing.Catalog;
import org.liftplan.pricing.CatalogChanges;
import org.liftplan.pricing.CatalogId;
import org.liftplan.pricing.Rate;

/** Catalogs, their prices and their changes as JSON. */
public final class PricesJson {
    private record Heading(CatalogId catalog, LocalDate pricesAsOf) {}

    private record RateRow(
            String id, double usd, String unit, @Nullable LocalDate asOf) {}

    private record MachineRow(
            String machine,
            String region,
            String model,
            double usdPerHour,
            @Nullable LocalDate asOf) {}

    private record Changes(
            CatalogId from, long unchanged, List<Move> changed, List<?> added, List<?> removed, List<?> kept) {}

    private record Move(String id, double beforeUsd, double afterUsd, boolean overThreefold) {}

    private PricesJson() {}

    public static Object machines(Catalog catalog, List<Prices.MachinePrice> prices) {
        return Json.merge(heading(catalog), Map.of("prices", Json.each(prices, PricesJson::machine)));
    }

    public static Object rates(Catalog catalog, List<Rate> rates) {
        return Json.merge(heading(catalog), Map.of("rates", rates(rates)));
    }

    public static Object changes(CatalogChanges of) {
        List<Move> moved = Json.each(
                of.moved(),
                one -> new Move(one.id(), one.before().usd(), one.after().usd(), one.suspect()));
        return Json.merge(
                new Heading(of.to(), of.to().date()),
                new Changes(
                        of.from(), of.unchanged(), moved, rates(of.added()), rates(of.removed()), rates(of.older())));
    }

    static Object heading(Catalog catalog) {
        return new Heading(catalog.id(), catalog.asOf());
    }

    private static List<?> rates(List<Rate> rates) {
        return Json.each(
                rates, rate -> new RateRow(rate.id(), rate.usd(), rate.unit().label(), rate.asOf()));
    }

    private static MachineRow machine(Prices.MachinePrice of) {
        return new MachineRow(of.machine().name(), of.region(), of.model().key(), of.usdPerHour(), of.asOf());
    }
}
