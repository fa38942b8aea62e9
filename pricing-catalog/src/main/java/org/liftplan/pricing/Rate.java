package org.liftplan.pricing;

import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * One price of the catalog.
 *
 * @param id a path such as {@code vm/us-central1/n2/vcpu/on_demand}, the same in every catalog
 * @param asOf the day on which the price held, or null where its source is undated
 */
public record Rate(
        String id, double usd, Unit unit, @Nullable LocalDate asOf) {}
