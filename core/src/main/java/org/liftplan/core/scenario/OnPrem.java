package org.liftplan.core.scenario;

import org.jspecify.annotations.Nullable;

/**
 * What staying costs. An amount that is null was not given, which is not the same as zero.
 *
 * @param kw the mean draw of the hardware, before cooling
 * @param years how far the comparison looks ahead
 * @param growthPercent how much the work grows each year of the comparison
 */
public record OnPrem(
        @Nullable Double hardwareUsd,
        double lifeYears,
        @Nullable Double kw,
        double pue,
        @Nullable Double usdPerKwh,
        @Nullable Double staffUsdPerYear,
        @Nullable Double supportUsdPerYear,
        @Nullable Double spaceUsdPerYear,
        int years,
        double growthPercent) {}
