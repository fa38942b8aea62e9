package org.liftplan.pricing;

import java.util.Locale;

/** The ways in which Google sells a machine. */
public enum PurchaseModel {
    ON_DEMAND("on_demand", "on demand"),
    SPOT("spot", "Spot"),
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

    static PurchaseModel ofKey(String key) {
        return valueOf(key.toUpperCase(Locale.ROOT));
    }
}
