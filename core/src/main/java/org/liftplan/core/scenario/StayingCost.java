package org.liftplan.core.scenario;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.settings.BadSetting;
import org.liftplan.pricing.Unit;

/** What the user's own cluster costs at today's size. The hardware is one purchase; the other amounts are for a month. */
public record StayingCost(
        double hardwareUsd, int lifeMonths, double powerUsd, double staffUsd, double supportUsd, double spaceUsd) {
    private record Amount(String name, Function<OnPrem, @Nullable Double> read) {}

    private static final List<Amount> AMOUNTS = List.of(
            new Amount("hardware", OnPrem::hardwareUsd),
            new Amount("power drawn", OnPrem::kw),
            new Amount("price of electricity", OnPrem::usdPerKwh),
            new Amount("staff", OnPrem::staffUsdPerYear),
            new Amount("support", OnPrem::supportUsdPerYear),
            new Amount("space", OnPrem::spaceUsdPerYear));

    /** Throws a {@link Refusal} while any amount is not given, since an unknown cost would make staying look cheap. */
    public static StayingCost of(@Nullable OnPrem given) {
        List<String> missing = lacking(given);
        if (given == null || !missing.isEmpty()) {
            throw new BadSetting(
                    "onPrem",
                    "The cost of staying still lacks: " + String.join(", ", missing)
                            + ". Give each, with 0 for what you do not pay.");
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

    private static List<String> lacking(@Nullable OnPrem given) {
        return AMOUNTS.stream()
                .filter(amount -> given == null || amount.read().apply(given) == null)
                .map(Amount::name)
                .toList();
    }

    /** The hardware spread evenly over its life. */
    public double hardwareMonthlyUsd() {
        return hardwareUsd / lifeMonths;
    }

    public double monthlyUsd() {
        return hardwareMonthlyUsd() + runningUsd(1);
    }

    /** A month's cost without the hardware, for a cluster of {@code size} times today's. The same staff run a larger one. */
    public double runningUsd(double size) {
        return (powerUsd + supportUsd + spaceUsd) * size + staffUsd;
    }
}
