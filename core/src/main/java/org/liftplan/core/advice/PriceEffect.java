package org.liftplan.core.advice;

import org.jspecify.annotations.Nullable;

/**
 * What another catalog would do to a saved scenario.
 *
 * @param name the scenario's
 * @param beforeUsd null without a workload, or where the scenario cannot be priced
 * @param monthly whether the figures are for a month, or else for the whole history
 * @param remark why there is no figure, or why the two are not of the same runs; or empty
 */
public record PriceEffect(
        String name,
        String prices,
        @Nullable Double beforeUsd,
        @Nullable Double afterUsd,
        boolean monthly,
        boolean movable,
        String remark) {
    /** The change as a share of the cost before; null where there is nothing to compare. */
    public @Nullable Double change() {
        return beforeUsd == null || afterUsd == null || beforeUsd == 0 ? null : afterUsd / beforeUsd - 1;
    }
}
