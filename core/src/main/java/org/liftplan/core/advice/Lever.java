package org.liftplan.core.advice;

import java.util.Locale;
import org.liftplan.core.workload.Workload;

/** A kind of change that the optimizer may make to a scenario. */
public enum Lever {
    COMMITMENTS,
    REGION,
    PURCHASE,
    FLEX_START,
    FAMILIES,
    PLACEMENT,
    SIZING;

    /** Whether this can change what a workload costs. Applications take their machines from a cluster plan instead. */
    public boolean appliesTo(Workload workload) {
        return switch (this) {
            case COMMITMENTS, REGION, PURCHASE -> true;
            case FLEX_START, FAMILIES, PLACEMENT, SIZING -> workload.hasRuns();
        };
    }

    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }
}
