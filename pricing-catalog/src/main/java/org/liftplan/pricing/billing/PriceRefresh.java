package org.liftplan.pricing.billing;

import java.time.LocalDate;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.liftplan.pricing.Catalog;
import org.liftplan.pricing.CatalogFault;
import org.liftplan.pricing.CatalogFile;
import org.liftplan.pricing.CatalogId;
import org.liftplan.pricing.Rate;
import org.liftplan.pricing.RatePath;

/** The catalog that a refresh produces, and its other findings. */
public record PriceRefresh(CatalogFile file, RefreshFindings findings) {
    /** Receives each stage of a refresh, and its progress from 0 to 1. It cancels by throwing. */
    @FunctionalInterface
    public interface Watcher {
        void advance(String stage, double fraction);
    }

    /**
     * Fetches today's prices for the machines and regions of this release. Throws a {@link CatalogFault} unless every page
     * arrives.
     *
     * @param last gives the rates that Google does not list today, unless the bundled ones are later
     */
    public static PriceRefresh fetch(BillingAccess access, Catalog last, LocalDate day, Watcher watcher) {
        SkuFetcher.Fetched fetched = SkuFetcher.fetch(access, watcher);
        watcher.advance("Matching SKUs to rates", 0.95);
        Map<String, List<Rate>> rates = byPrice(Catalog.bundled());
        byPrice(last)
                .forEach((id, tiers) -> rates.merge(
                        id, tiers, (bundled, stored) -> dayOf(stored).isBefore(dayOf(bundled)) ? bundled : stored));
        SkuMapper mapper = new SkuMapper(file(rates, day).read(), fetched.skus());
        Map<String, List<Rate>> fresh = mapper.rates(day);
        if (fresh.isEmpty()) {
            throw new CatalogFault(access.host() + " listed " + fetched.skus().size()
                    + " SKUs, and none is a rate that Liftplan knows. Check the endpoint, or update Liftplan.");
        }
        rates.putAll(fresh);
        return new PriceRefresh(file(rates, day), mapper.findings(fetched.unreadable()));
    }

    /** Groups rates so that the tiers of a price are replaced together, since their bounds can change. */
    private static Map<String, List<Rate>> byPrice(Catalog catalog) {
        return catalog.rates().stream()
                .collect(Collectors.groupingBy(
                        rate -> RatePath.withoutTier(rate.id()), LinkedHashMap::new, Collectors.toList()));
    }

    private static LocalDate dayOf(List<Rate> tiers) {
        return Objects.requireNonNullElse(tiers.get(0).asOf(), LocalDate.MIN);
    }

    private static CatalogFile file(Map<String, List<Rate>> rates, LocalDate day) {
        return CatalogFile.bundled()
                .withId(new CatalogId(day, 1))
                .withRates(rates.values().stream().flatMap(List::stream).toList());
    }
}
