package org.liftplan.core.advice;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.scenario.OnPrem;
import org.liftplan.core.task.BadSetting;
import org.liftplan.pricing.Unit;

/** What the own cluster costs at today's size. The hardware is a purchase; the rest is for a month. */
public record StayingCost(
        double hardwareUsd, int lifeMonths, double powerUsd, double staffUsd, double supportUsd, double spaceUsd) {
    /** Throws a {@link Refusal} while any amount is not given, since an unknown cost would make staying look cheap. */
    static StayingCost of(@Nullable OnPrem given) {
        List<String> missing = new ArrayList<>();
        BiFunction<String, Function<OnPrem, @Nullable Double>, Double> amount = (name, read) -> {
            Double value = given == null ? null : read.apply(given);
            if (value == null) {
                missing.add(name);
            }
            return Objects.requireNonNullElse(value, Double.NaN);
        };
        double hardware = amount.apply("hardware", OnPrem::hardwareUsd);
        double kw = amount.apply("power drawn", OnPrem::kw);
        double perKwh = amount.apply("price of electricity", OnPrem::usdPerKwh);
        double staff = amount.apply("staff", OnPrem::staffUsdPerYear);
        double support = amount.apply("support", OnPrem::supportUsdPerYear);
        double space = amount.apply("space", OnPrem::spaceUsdPerYear);
        if (given == null || !missing.isEmpty()) {
            throw new BadSetting(
                    "onPrem",
                    "The cost of staying still lacks: " + String.join(", ", missing)
                            + ". Give each, with 0 for what you do not pay.");
        }
        return new StayingCost(
                hardware,
                (int) Math.round(given.lifeYears() * 12),
                kw * given.pue() * Unit.HOURS_PER_MONTH * perKwh,
                staff / 12,
                support / 12,
                space / 12);
    }

    /** The hardware spread evenly over its life. */
    public double hardwareMonthlyUsd() {
        return hardwareUsd / lifeMonths;
    }

    public double monthlyUsd() {
        return hardwareMonthlyUsd() + runningUsd(1);
    }

    /** A month without the hardware, for a cluster some times today's size. The same staff run a larger one. */
    double runningUsd(double size) {
        return (powerUsd + supportUsd + spaceUsd) * size + staffUsd;
    }
}
