package org.liftplan.core.advice;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.estimate.Estimate;
import org.liftplan.core.estimate.charges.DataMove;
import org.liftplan.core.estimate.databricks.replay.ApplicationScope;
import org.liftplan.core.estimate.period.Periods;
import org.liftplan.core.estimate.period.Scope;
import org.liftplan.core.scenario.Keys;
import org.liftplan.core.scenario.MonthlyItem;
import org.liftplan.core.scenario.OnPrem;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.scenario.StayingCost;
import org.liftplan.core.support.Words;
import org.liftplan.core.task.Refusal;
import org.liftplan.core.workload.Span;
import org.liftplan.core.workload.columns.Column;
import org.liftplan.pricing.Unit;

/**
 * The cost of the cloud, compared with that of staying on the user's own cluster.
 *
 * @param usedCpuHours in a month, of all jobs whatever the scenario leaves out, since the cluster ran them all
 * @param moveUsd running the own cluster for the days that the data takes to copy
 * @param unmatchedStaffUsd a month of the staff that staying pays for, while the cloud has none; otherwise 0
 * @param caveats why the two sides may not cover the same things
 */
public record StayOrMove(
        StayingCost staying,
        double cloudMonthlyUsd,
        double usedCpuHours,
        @Nullable DataMove move,
        double moveUsd,
        Outlook outlook,
        double unmatchedStaffUsd,
        List<String> caveats) {
    private static final int TRUSTED_DAYS = 90;

    /** Which costs less by the end. Neither does if they are level, or if it turns on what the hardware is still worth. */
    public enum Winner {
        CLOUD,
        STAYING,
        NEITHER
    }

    /**
     * Compares an estimate with staying. Throws a {@link Refusal} that says what is lacking, if either side has no
     * monthly figure.
     */
    public static StayOrMove of(Estimate cloud) {
        return of(cloud, cloud.scenario().onPrem());
    }

    /** As {@link #of(Estimate)} for the first, with the costs of staying from any of them. */
    public static StayOrMove ofFirst(List<Estimate> estimates) {
        Estimate first = estimates.get(0);
        return of(first, firstGiven(estimates).orElse(first.scenario().onPrem()));
    }

    /** The first complete costs of staying among some scenarios. They do not depend on the scenario, so these count for all. */
    static Optional<OnPrem> firstGiven(List<Estimate> estimates) {
        return estimates.stream()
                .flatMap(estimate -> Stream.ofNullable(estimate.scenario().onPrem()))
                .filter(given -> StayingCost.ifGiven(given).isPresent())
                .findFirst();
    }

    /** Compares an estimate with costs of staying that may be another scenario's. */
    static StayOrMove of(Estimate cloud, @Nullable OnPrem given) {
        StayingCost staying = StayingCost.of(given);
        OnPrem plan = Objects.requireNonNull(given);
        Double monthly = cloud.withFigure().monthlyUsd();
        if (monthly == null) {
            throw new Refusal(
                    "The history is too short for a monthly figure, or has no dates. Give a period, or say how often it repeats in a month.");
        }
        DataMove move = cloud.move().orElse(null);
        double moveUsd = move == null ? 0 : staying.runningUsd(1) * move.days() * 24 / Unit.HOURS_PER_MONTH;
        boolean staffed = cloud.scenario().get(Keys.MONTHLY_ITEMS).stream()
                .anyMatch(item -> item.kind() == MonthlyItem.Kind.STAFF);
        double unmatchedStaffUsd = staffed ? 0 : staying.staffUsd();
        return new StayOrMove(
                staying,
                monthly,
                cpuHoursInAMonth(cloud),
                move,
                moveUsd,
                Outlook.of(cloud, staying, plan, moveUsd),
                unmatchedStaffUsd,
                caveatsOf(cloud, unmatchedStaffUsd, plan));
    }

    /** What staying costs for each CPU-hour that jobs used; null where no job ran. */
    public @Nullable Double stayingUsdPerCpuHour() {
        return usedCpuHours > 0 ? staying.monthlyUsd() / usedCpuHours : null;
    }

    public Winner winner() {
        double ahead = outlook.stayingAheadUsd(outlook.months());
        if (ahead >= 0.005) {
            return Winner.STAYING;
        }
        return ahead + outlook.hardwareLeftUsd() <= -0.005 ? Winner.CLOUD : Winner.NEITHER;
    }

    /** One sentence, which is marked as provisional while there are caveats. */
    public String verdict(DoubleFunction<String> money) {
        String gap = money.apply(Math.abs(outlook.stayingAheadUsd(outlook.months())));
        String over = " over " + Words.count(outlook.months() / 12, "year");
        return (caveats.isEmpty() ? "" : "Provisional: ")
                + switch (winner()) {
                    case STAYING -> "Staying on premises costs " + gap + " less" + over + ".";
                    case CLOUD -> "Google Cloud costs " + gap + " less" + over + reservation(money) + ".";
                    case NEITHER ->
                        outlook.hardwareLeftUsd() == 0
                                ? "Both cost the same" + over + "."
                                : "No clear winner. You pay Google " + gap + " less" + over
                                        + ", but staying leaves you hardware worth more than that.";
                };
    }

    /** A warning of what may cancel the cloud's lead. Staff that only staying pays for can account for all of it. */
    private String reservation(DoubleFunction<String> money) {
        double leadUsd = -outlook.stayingAheadUsd(outlook.months()) - outlook.hardwareLeftUsd();
        double staffUsd = unmatchedStaffUsd * outlook.months();
        String hardware = outlook.hardwareLeftUsd() == 0
                ? ""
                : ", or " + money.apply(leadUsd) + " less counting the life left in your hardware";
        return hardware
                + (staffUsd > leadUsd
                        ? ", but " + money.apply(staffUsd - leadUsd) + " more if it "
                                + (hardware.isEmpty() ? "" : "also ") + "needs the same staff"
                        : "");
    }

    /** Sentences on how the verdict comes about. */
    public List<String> reasons(DoubleFunction<String> money) {
        List<String> reasons = new ArrayList<>();
        List<Integer> crossings = outlook.crossings();
        reasons.add(
                crossings.isEmpty()
                        ? "The lines do not cross."
                        : "The lines cross in "
                                + crossings.stream()
                                        .map(month -> "month " + month
                                                + (outlook.stayingAheadUsd(month) > 0
                                                        ? " (staying becomes cheaper)"
                                                        : " (the cloud becomes cheaper)"))
                                        .collect(Collectors.joining(", "))
                                + ".");
        reasons.add("Staying is taken to buy its hardware at the start, and more as it wears out or the work grows."
                + (outlook.hardwareLeftUsd() == 0
                        ? ""
                        : " At the end, " + money.apply(outlook.hardwareLeftUsd())
                                + " of it has life left, which the lines do not credit."));
        if (move != null) {
            Double exit = move.exitUsd();
            reasons.add("Copying the data takes " + Words.number(move.days()) + " days. The cloud's line starts with "
                    + money.apply(moveUsd)
                    + " for running your cluster meanwhile; the work of migrating is not priced. Taking the data out again "
                    + (exit == null ? "has no known price." : "would add " + money.apply(exit) + "."));
        }
        return reasons;
    }

    private static double cpuHoursInAMonth(Estimate cloud) {
        Scenario all = cloud.scenario().withDefault(Keys.FILTER);
        Periods periods = cloud.periods();
        Scope scope = new Scope(cloud.workload(), all, periods.runs());
        int[] cpus = cloud.workload().values(Column.CPUS);
        double runs = IntStream.range(0, cpus.length)
                .filter(row -> scope.leftOut(row) == null)
                .mapToDouble(row -> cpus[row] * scope.seconds(row) * scope.share(row) / 3600)
                .sum();
        double applications = ApplicationScope.of(cloud.workload(), all)
                .coreHours(cloud.databricks().plan().costing().gibPerCore());
        return (runs * periods.runScale() + applications * periods.applicationScale())
                * Objects.requireNonNull(periods.whole().runsPerMonth());
    }

    private static List<String> caveatsOf(Estimate cloud, double unmatchedStaffUsd, OnPrem plan) {
        List<String> caveats = new ArrayList<>();
        Scenario scenario = cloud.scenario();
        if (cloud.withoutStorage()) {
            caveats.add("The cloud figure is without storage, so it is too low. Say how much you store.");
        }
        cloud.coverage().shortfall().ifPresent(shortfall -> caveats.add("The cloud figure is too low. " + shortfall));
        if (cloud.coverage().excludedRuns() > 0) {
            caveats.add("The cloud figure leaves out "
                    + Words.count(cloud.coverage().excludedRuns(), "run")
                    + " by filter or rule, which your cluster ran.");
        }
        if (cloud.databricks().excludedApplications() > 0) {
            caveats.add("The cloud figure leaves out "
                    + Words.count(cloud.databricks().excludedApplications(), "application")
                    + " by filter, which your cluster ran.");
        }
        if (unmatchedStaffUsd > 0) {
            caveats.add(
                    "Staff count for staying but not for the cloud, which needs running too. Give 0 if the same people would run it, or add the cloud's as a monthly item.");
        }
        if (plan.growthPercent() < 0 && !scenario.discounts().commitments().isEmpty()) {
            caveats.add(
                    "Commitments are taken to shrink with the work, which they cannot within their term, so the cloud's line is too low.");
        }
        Span period = cloud.period();
        if (period == null || period.hours() < TRUSTED_DAYS * 24) {
            caveats.add(
                    "Years are projected from under " + TRUSTED_DAYS + " days of dated history. Import a longer one.");
        }
        return List.copyOf(caveats);
    }
}
