package org.liftplan.core.scenario;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.settings.BadSetting;
import org.liftplan.core.settings.Key;
import org.liftplan.pricing.Unit;

/** What the user's own cluster costs at today's size. The hardware is one purchase; the other amounts are for a month. */
public record StayingCost(
        double hardwareUsd, int lifeMonths, double powerUsd, double staffUsd, double supportUsd, double spaceUsd) {
    private record Amount(Key<?> key, String name, Function<OnPrem, @Nullable Double> read) {}

    private static final List<Amount> AMOUNTS = List.of(
            new Amount(SiteKeys.HARDWARE_USD, "hardware", OnPrem::hardwareUsd),
            new Amount(SiteKeys.AGE_YEARS, "age of the hardware", OnPrem::ageYears),
            new Amount(SiteKeys.POWER_KW, "power drawn", OnPrem::kw),
            new Amount(SiteKeys.USD_PER_KWH, "price of electricity", OnPrem::usdPerKwh),
            new Amount(SiteKeys.STAFF_USD, "staff", OnPrem::staffUsdPerYear),
            new Amount(SiteKeys.SUPPORT_USD, "support", OnPrem::supportUsdPerYear),
            new Amount(SiteKeys.SPACE_USD, "space", OnPrem::spaceUsdPerYear));

    /** Throws a {@link BadSetting} while any amount is not given, since an unknown cost would make staying look cheap. */
    public static StayingCost of(@Nullable OnPrem given) {
        List<Key<?>> missing = lacking(given);
        if (given == null || !missing.isEmpty()) {
            throw new BadSetting(SiteKeys.ON_PREM.path(), askFor(missing));
        }
        return new StayingCost(
                requireNonNull(given.hardwareUsd()),
                (int) Math.round(given.lifeYears() * 12),
                requireNonNull(given.kw()) * given.pue() * Unit.HOURS_PER_MONTH * requireNonNull(given.usdPerKwh()),
                requireNonNull(given.staffUsdPerYear()) / 12,
                requireNonNull(given.supportUsdPerYear()) / 12,
                requireNonNull(given.spaceUsdPerYear()) / 12);
    }

    /** Empty while any amount is not given. */
    public static Optional<StayingCost> ifGiven(@Nullable OnPrem given) {
        return lacking(given).isEmpty() ? Optional.of(of(given)) : Optional.empty();
    }

    /** The settings that a comparison over the years still needs. The age of hardware that costs nothing is not one. */
    public static List<Key<?>> lackingForYears(@Nullable OnPrem given) {
        boolean free = given != null && Objects.equals(given.hardwareUsd(), 0.0);
        return AMOUNTS.stream()
                .filter(amount -> given == null || amount.read().apply(given) == null)
                .<Key<?>>map(Amount::key)
                .filter(key -> !(free && key.equals(SiteKeys.AGE_YEARS)))
                .toList();
    }

    /** Sentences that ask for some of the settings that are lacking. */
    public static String askFor(List<Key<?>> lacking) {
        return AMOUNTS.stream()
                .filter(amount -> lacking.contains(amount.key()))
                .map(Amount::name)
                .collect(Collectors.joining(
                        ", ", "The cost of staying still lacks: ", ". Give each, with 0 for what you do not pay."));
    }

    /** A month's cost does not depend on the age. */
    private static List<Key<?>> lacking(@Nullable OnPrem given) {
        return lackingForYears(given).stream()
                .filter(key -> !key.equals(SiteKeys.AGE_YEARS))
                .toList();
    }

    /** The hardware spread evenly over its life. */
    public double hardwareMonthlyUsd() {
        return hardwareUsd / lifeMonths;
    }

    public double monthlyUsd() {
        return hardwareMonthlyUsd() + powerUsd + staffUsd + supportUsd + spaceUsd;
    }
}
