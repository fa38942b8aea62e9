package org.liftplan.core.scenario;

import org.jspecify.annotations.Nullable;

/** A promise to pay for one or three years, whether or not anything runs. */
public sealed interface Commitment {
    int years();

    /** The same promise, for more or less of everything. GPUs stay whole. */
    Commitment times(double factor);

    /**
     * Amounts of one family in the scenario's region.
     *
     * @param gpu the GPU model, or null for the one that comes with the family
     */
    record Resources(
            String family,
            double vcpus,
            double memoryGib,
            double gpus,
            @Nullable String gpu,
            int years) implements Commitment {
        @Override
        public Commitment times(double factor) {
            return new Resources(family, vcpus * factor, memoryGib * factor, Math.rint(gpus * factor), gpu, years);
        }
    }

    /** An hourly fee, in discounted dollars, that any eligible family can use. */
    record Flexible(double usdPerHour, int years) implements Commitment {
        @Override
        public Commitment times(double factor) {
            return new Flexible(usdPerHour * factor, years);
        }
    }
}
