package org.liftplan.app.cli.json;

import java.time.YearMonth;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.advice.Budget;
import org.liftplan.core.advice.Decision;
import org.liftplan.core.advice.Lead;
import org.liftplan.core.advice.Projection;
import org.liftplan.core.advice.Trend;
import org.liftplan.core.estimate.placement.Waits;
import org.liftplan.core.support.Notice;
import org.liftplan.core.view.Verdict;

/** Staying, moving and bursting, and a budget, as JSON. */
public final class DecisionJson {
    private record Answer(
            String winner,
            @Nullable Enum<?> best,
            String verdict,
            String detail,
            List<String> caveats,
            List<String> reasons) {}

    private record Month(
            double cloudMonthlyUsd,
            double onPremMonthlyUsd,
            @Nullable Double onPremUsdPerCpuHour,
            double usedCpuHoursPerMonth) {}

    private record Years(
            double moveUsd,
            double hardwareLeftUsd,
            List<?> crossingMonths,
            List<Double> cumulativeCloudUsd,
            List<Double> cumulativeOnPremUsd,
            List<?> options) {}

    private record Total(Enum<?> option, double monthlyUsd, double totalUsd, double lowUsd, double highUsd) {}

    private record Paid(double startUsd, List<Double> yearsUsd, double hardwareLeftUsd, List<Double> cumulativeUsd) {}

    private record Service(
            @Nullable Double meanWaitSeconds,
            @Nullable Double recordedMeanWaitSeconds,
            double keptShare,
            @Nullable Integer keptNodes) {}

    private record Budgeted(double usd, double lowUsd, double highUsd, Fitted trend, List<?> history, List<?> months) {}

    private record Fitted(
            Enum<?> kind,
            int wholeMonths,
            @Nullable Double usdPerMonth,
            @Nullable Double damping) {}

    private record BudgetMonth(@Nullable YearMonth month, double usd, double lowUsd, double highUsd) {}

    private DecisionJson() {}

    public static Object budget(Budget budget) {
        Trend trend = budget.trend();
        return new Budgeted(
                budget.usd(),
                budget.range().lowUsd(),
                budget.range().highUsd(),
                new Fitted(
                        trend.kind(),
                        trend.months(),
                        trend.kind() == Trend.Kind.TOO_FEW_MONTHS ? null : trend.slopeUsd(),
                        trend.kind() == Trend.Kind.DAMPED ? trend.damping() : null),
                budget.history(),
                Json.each(
                        budget.months(),
                        month -> new BudgetMonth(
                                month.month(),
                                month.usd(),
                                month.range().lowUsd(),
                                month.range().highUsd())));
    }

    /** {@code usd} words an amount in a sentence. */
    public static Object of(Decision decision, DoubleFunction<String> usd) {
        Verdict verdict = Verdict.of(decision, usd);
        Projection move = decision.move().cost();
        Projection stay = decision.stay().cost();
        return Json.merge(
                new Answer(
                        winner(decision.moveOrStay()),
                        decision.winner().map(Decision.Option::choice).orElse(null),
                        verdict.headline(),
                        verdict.detail(),
                        Notice.texts(decision.caveats()),
                        verdict.reasons()),
                new Month(
                        move.monthlyUsd(), stay.monthlyUsd(), decision.stayingUsdPerCpuHour(), decision.usedCpuHours()),
                new Years(
                        move.copyUsd(),
                        stay.hardwareLeftUsd(),
                        decision.crossings(),
                        move.cumulativeUsd(),
                        stay.cumulativeUsd(),
                        Json.each(decision.options(), option -> option(decision, option))));
    }

    private static String winner(Lead lead) {
        if (!lead.holds()) {
            return "neither";
        }
        return lead.ahead().choice() == Decision.Choice.MOVE ? "cloud" : "staying";
    }

    private static Object option(Decision decision, Decision.Option option) {
        Projection cost = option.cost();
        Waits recorded =
                option.choice() == Decision.Choice.STAY ? decision.today().recorded() : null;
        return Json.merge(
                new Total(
                        option.choice(),
                        cost.monthlyUsd(),
                        cost.totalUsd(),
                        option.range().lowUsd(),
                        option.range().highUsd()),
                new Service(
                        option.meanWaitSeconds(),
                        recorded == null ? null : recorded.mean(),
                        cost.keptShare(),
                        option.hybrid().map(kept -> kept.hybrid().nodeCount()).orElse(null)),
                new Paid(
                        cost.startUsd(),
                        IntStream.range(0, cost.years().count())
                                .mapToObj(cost::yearUsd)
                                .toList(),
                        cost.hardwareLeftUsd(),
                        cost.cumulativeUsd()));
    }
}
