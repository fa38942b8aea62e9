package org.liftplan.pricing;

import java.util.Locale;

/** The ways in which Google sells a machine. */
public enum PurchaseModel {
    ON_DEMAND("on_demand", "on demand"),
    SPOT("spot", "Spot"),
    /** The VM waits for capacity, and then runs uninterrupted for up to seven days. */
    FLEX_START("flex_start", "Flex-start"),
    COMMIT_1Y("commit_1y", "1-year commitment"),
    COMMIT_3Y("commit_3y", "3-year commitment");

    private final String key;
    private final String label;

    PurchaseModel(String key, String label) {
        this.key = key;
        this.label = label;
    }

    /** The name in rate ids and JSON. */
    public String key() {
        return key;
    }

    public String label() {
        return label;
    }

    /** Such as "on demand" or "on Spot". */
    public String phrase() {
        return this == ON_DEMAND ? label : "on " + label;
    }

    static PurchaseModel ofKey(String key) {
        return valueOf(key.toUpperCase(Locale.ROOT));
    }
}
