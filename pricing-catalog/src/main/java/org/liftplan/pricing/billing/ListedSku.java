package org.liftplan.pricing.billing;

import com.google.cloud.billing.v1.PricingExpression;
import com.google.cloud.billing.v1.PricingInfo;
import com.google.cloud.billing.v1.Sku;
import com.google.type.Money;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * The parts of one of Google's SKUs that Liftplan uses.
 *
 * @param description with single spaces
 * @param tiers the price from each amount of a month's usage on
 * @param inUsd false if a tier is in another currency
 */
record ListedSku(
        BillingService service,
        String id,
        String description,

        String usageType,
        String unit,
        List<String> regions,
        SortedMap<Double, BigDecimal> tiers,
        boolean inUsd) {
    static ListedSku of(BillingService service, Sku sku, Instant now) {
        // The prices are a timeline, the earliest first.
        PricingExpression price = sku.getPricingInfoList().stream()
                .reduce((earlier, later) ->
                        later.getEffectiveTime().getSeconds() <= now.getEpochSecond() ? later : earlier)
                .orElse(PricingInfo.getDefaultInstance())
                .getPricingExpression();
        SortedMap<Double, BigDecimal> tiers = new TreeMap<>();
        boolean inUsd = true;
        for (PricingExpression.TierRate tier : price.getTieredRatesList()) {
            Money money = tier.getUnitPrice();
            tiers.put(
                    tier.getStartUsageAmount(),
                    BigDecimal.valueOf(money.getUnits()).add(BigDecimal.valueOf(money.getNanos(), 9)));
            inUsd &=
                    money.getCurrencyCode().isEmpty() || money.getCurrencyCode().equals("USD");
        }
        return new ListedSku(
                service,
                sku.getSkuId(),
                sku.getDescription().strip().replaceAll("\\s+", " "),
                sku.getCategory().getUsageType(),
                price.getUsageUnit(),
                List.copyOf(sku.getServiceRegionsList()),
                tiers,
                inUsd);
    }

    /** The price after any free allowance. Empty where there is none, as Google lists some that it does not sell at $0. */
    Optional<BigDecimal> paidPrice() {
        return tiers.values().stream().filter(usd -> usd.signum() != 0).findFirst();
    }
}
