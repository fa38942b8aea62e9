package org.liftplan.core.advice;

import java.util.Locale;

/** What the optimizer can change. */
public enum Lever {
    COMMITMENTS,
    REGION,
    PURCHASE,
    FAMILIES,
    PLACEMENT,
    SIZING;

    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }
}
