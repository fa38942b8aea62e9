package org.liftplan.pricing;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * The parts of a rate's id.
 *
 * @param region a region, or {@code global}
 * @param product a machine family, a GPU model, or a storage, network or Databricks product
 * @param details what is left: the part that is charged for and the purchase model, or a destination and a tier
 */
public record RatePath(String kind, String region, String product, List<String> details) {
    public static final String GLOBAL = "global";
    public static final String TIER = "from-";

    public static RatePath of(String id) {
        List<String> parts = List.of(id.split("/", -1));
        if (parts.size() < 4) {
            throw new IllegalArgumentException(id + " is not a rate's id");
        }
        return new RatePath(parts.get(0), parts.get(1), parts.get(2), parts.subList(3, parts.size()));
    }

    /** The id that the tiers of one network price share; any other rate's own id. */
    public static String withoutTier(String id) {
        return id.startsWith("network/") ? id.substring(0, id.lastIndexOf('/')) : id;
    }

    public Optional<PurchaseModel> model() {
        return Arrays.stream(PurchaseModel.values())
                .filter(model -> details.contains(model.key()))
                .findFirst();
    }

    public boolean appliesIn(String place) {
        return region.equals(place) || region.equals(GLOBAL);
    }

    /** The same rate in another region. A global one is the same in all. */
    public RatePath in(String place) {
        return region.equals(GLOBAL) ? this : new RatePath(kind, place, product, details);
    }

    public String id() {
        return String.join("/", kind, region, product, String.join("/", details));
    }

    /** The month's volume at which a network rate starts to apply. */
    public double tierStart() {
        return Double.parseDouble(details.get(details.size() - 1).substring(TIER.length()));
    }
}
