package org.liftplan.core.scenario;

import org.jspecify.annotations.Nullable;

/**
 * What staying costs. An amount that is null was not given, which is not the same as zero.
 *
 * @param kw the mean draw of the hardware, before cooling
 * @param years how far the comparison looks ahead
 * @param growthPercent how much the work grows each year of the comparison
 * @param storageGrows whether storage with no growth of its own grows with the work
 * @param storagePercent the share of the hardware that grows with the data
 */
public record OnPrem(
        @Nullable Double hardwareUsd,
        @Nullable Double ageYears,
        double lifeYears,
        @Nullable Double kw,
        double pue,
        @Nullable Double usdPerKwh,
        @Nullable Double staffUsdPerYear,
        @Nullable Double supportUsdPerYear,
        @Nullable Double spaceUsdPerYear,
        int years,
        double growthPercent,
        double migrationUsd,
        double discountPercent,
        boolean storageGrows,
        @Nullable Double storagePercent) {

    static OnPrem of(Scenario scenario) {
        return new OnPrem(
                scenario.get(SiteKeys.HARDWARE_USD).orElse(null),
                scenario.get(SiteKeys.AGE_YEARS).orElse(null),
                scenario.get(SiteKeys.LIFE_YEARS),
                scenario.get(SiteKeys.POWER_KW).orElse(null),
                scenario.get(SiteKeys.PUE),
                scenario.get(SiteKeys.USD_PER_KWH).orElse(null),
                scenario.get(SiteKeys.STAFF_USD).orElse(null),
                scenario.get(SiteKeys.SUPPORT_USD).orElse(null),
                scenario.get(SiteKeys.SPACE_USD).orElse(null),
                scenario.get(SiteKeys.YEARS),
                scenario.get(SiteKeys.WORK_GROWTH),
                scenario.get(SiteKeys.MIGRATION_USD),
                scenario.get(SiteKeys.DISCOUNT_PERCENT),
                scenario.get(SiteKeys.STORAGE_GROWS),
                scenario.get(SiteKeys.STORAGE_PERCENT).orElse(null));
    }

    /** Whether some data grows with the work, and not at a rate of its own. */
    public boolean growsWithWork(Scenario.Storage data) {
        return storageGrows && data.growthPercentPerYear() == 0;
    }

    /** The work in a year, counted from 0, as a multiple of today's. */
    public double workSize(int year) {
        return Math.pow(1 + growthPercent / 100, year);
    }
}
