package org.liftplan.pricing.billing;

import java.util.List;
import org.liftplan.pricing.RatePath;
import org.liftplan.pricing.Unit;

/**
 * The rate that a SKU gives, in each of its regions.
 *
 * @param rest the rate's id after the product, without a tier
 * @param place where the description says that it is; empty if it does not say
 */
record SkuMeaning(String kind, String product, String rest, Unit unit, List<String> regions, String place) {
    static final List<String> EVERYWHERE = List.of(RatePath.GLOBAL);

    String idIn(String region) {
        return String.join("/", kind, region, product, rest);
    }
}
