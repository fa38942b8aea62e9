package org.liftplan.core.advice;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.estimate.Estimate;
import org.liftplan.core.estimate.EstimateVariants;
import org.liftplan.core.estimate.HybridCost;
import org.liftplan.core.estimate.OwnCluster;
import org.liftplan.core.estimate.databricks.replay.ApplicationScope;
import org.liftplan.core.estimate.period.Periods;
import org.liftplan.core.estimate.period.Scope;
import org.liftplan.core.estimate.placement.HybridReplay;
import org.liftplan.core.estimate.placement.PoolReport;
import org.liftplan.core.estimate.placement.Waits;
import org.liftplan.core.scenario.Keys;
import org.liftplan.core.scenario.OnPrem;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.scenario.SiteKeys;
import org.liftplan.core.scenario.StayingCost;
import org.liftplan.core.settings.Key;
import org.liftplan.core.support.Notice;
import org.liftplan.core.task.Progress;
import org.liftplan.core.task.Refusal;
import org.liftplan.core.workload.columns.Column;

/**
 * Staying on the own cluster, moving to the cloud, and keeping some nodes and bursting, side by side over the years.
 *
 * @param burst the scenario's own hybrid, or else the size that keeps a node and costs least over the years; null without dated Slurm runs
 * @param today the whole cluster, with its simulated and its recorded waits
 * @param sweep the sizes from which {@code burst} was chosen; null where it was not chosen from any
 * @param usedCpuHours in a month, of all jobs whatever the scenario leaves out, since the cluster ran them all
 * @param caveats why the options may not cover the same things. While there are any, the decision is provisional
 */
public record Decision(
        Option stay,
        Option move,
        @Nullable Option burst,
        OwnCluster today,
        @Nullable HybridSweep sweep,
        double usedCpuHours,
        List<Notice> caveats) {

    public enum Choice {
        STAY,
        MOVE,
        BURST
    }

    /**
     * One option.
     *
     * @param cloud the estimate behind it; null for staying
     * @param cloudRange that estimate's range. Staying has the costs that the user gave, and so has {@link Range#none}
     * @param meanWaitSeconds simulated, from a run's arrival until its nodes are up; null where that is not known
     */
    public record Option(
            Choice choice,
            Projection cost,
            @Nullable Estimate cloud,
            Range cloudRange,
            @Nullable Double meanWaitSeconds) {

        public double totalUsd() {
            return cost.totalUsd();
        }

        /** The 10th to 90th percentile of the total. */
        public Range.Interval range() {
            return Range.Interval.of(Arrays.stream(totalsIfAnswered("")));
        }

        /** The 10th to 90th percentile of {@link Projection#monthlyUsd a month}. */
        public Range.Interval monthlyRange() {
            double restUsd = cost.monthlyUsd() - cloudRange.baseUsd();
            return new Range.Interval(restUsd + cloudRange.lowUsd(), restUsd + cloudRange.highUsd());
        }

        /** The kept nodes of a burst option. */
        public Optional<HybridCost> hybrid() {
            return Optional.ofNullable(cloud).flatMap(Estimate::hybrid);
        }

        /** Whether it can win. A hybrid cannot if it leaves work undone, or is staying or moving in all but name. */
        public boolean isRival() {
            boolean keepsNoRun = choice == Choice.BURST
                    && hybrid().filter(kept -> kept.replay().keptRuns() == 0).isPresent();
            return !fallsBehind() && !keepsNoRun && !isStayingInAllButName();
        }

        public boolean fallsBehind() {
            return hybrid().filter(kept -> kept.backlog() > 0).isPresent();
        }

        private boolean isStayingInAllButName() {
            return choice == Choice.BURST
                    && cost.keptShare() == 1
                    && Objects.requireNonNull(cloud).pricedRuns()
                                    + cloud.databricks().pricedApplications()
                            == 0;
        }

        double[] totalsIfAnswered(String assumption) {
            double totalUsd = totalUsd();
            double weight = cost.years().workWeight();
            return (assumption.isEmpty() ? cloudRange.draws() : cloudRange.drawsIfAnswered(assumption))
                    .stream()
                            .mapToDouble(draw -> totalUsd + (draw.usd() - cloudRange.baseUsd()) * weight)
                            .toArray();
        }
    }

    /** What must be given before there can be a decision, each with the setting that settles it. It prices nothing. */
    public static List<Notice> lacking(Estimate base) {
        List<Notice> lacking = new ArrayList<>();
        if (!base.hasFigure()) {
            lacking.add(Notice.of("no-figure", 1, "None of the work has a price. " + base.whyNoFigure()));
        } else if (base.monthlyUsd() == null) {
            lacking.add(Notice.of("no-month", 1, "The history is too short for a monthly figure, or has no dates.")
                    .settledBy(
                            Keys.REPEATS_PER_MONTH.path(), "Give a period, or say how often it repeats in a month."));
        }
        for (Key<?> key : StayingCost.lackingForYears(base.scenario().onPrem())) {
            lacking.add(Notice.of("staying-cost-lacking", 1, "Not given: " + key.label() + ".")
                    .settledBy(key.path()));
        }
        return List.copyOf(lacking);
    }

    /** What is {@link #lacking}, in sentences for a reader who has no form to fill in. Empty where nothing is. */
    public static Optional<String> whyNone(Estimate base) {
        List<Key<?>> costs = StayingCost.lackingForYears(base.scenario().onPrem());
        return costs.isEmpty()
                ? lacking(base).stream().findFirst().map(Notice::text)
                : Optional.of(StayingCost.askFor(costs));
    }

    /** Sweeps the nodes kept and draws two ranges. Throws a {@link Refusal} while anything is {@link #lacking}. */
    public static Decision of(Estimate base, Progress progress) {
        whyNone(base).ifPresent(why -> {
            throw new Refusal(why);
        });
        OnPrem plan = Objects.requireNonNull(base.scenario().onPrem());
        Estimate moved = base.hybrid().isEmpty()
                ? base
                : EstimateVariants.priced(base, base.scenario().withDefault(SiteKeys.HYBRID), progress)
                        .withFigure();
        OwnCluster today = OwnCluster.of(base, progress);
        Waits present = today.simulated();
        HybridSweep sweep = null;
        Estimate hybrid = null;
        if (present != null
                && base.hybrid().filter(own -> own.hybrid().nodeCount() > 0).isPresent()) {
            hybrid = base;
        } else if (present != null) {
            sweep = HybridSweep.of(base, progress);
            hybrid = sweep.cheapestHybrid()
                    .map(size -> EstimateVariants.priced(base, size.scenario(), progress))
                    .orElse(null);
        }
        Option move = option(Choice.MOVE, moved, plan, progress);
        Projection staying = Projection.ofStaying(move.cost().years());
        Option stay = new Option(Choice.STAY, staying, null, Range.none(), present == null ? null : present.mean());
        Option burst = hybrid == null ? null : option(Choice.BURST, hybrid, plan, progress);
        List<Notice> caveats = new ArrayList<>(DecisionCaveats.of(moved, plan));
        caveats.addAll(DecisionCaveats.ofNodes(today, burst, Math.min(stay.totalUsd(), move.totalUsd())));
        return new Decision(stay, move, burst, today, sweep, cpuHoursInAMonth(moved), List.copyOf(caveats));
    }

    /** Stay, move, and burst where there is one. */
    public List<Option> options() {
        return burst == null ? List.of(stay, move) : List.of(stay, move, burst);
    }

    public Years years() {
        return stay.cost().years();
    }

    /** The cheapest option's lead over each of the others, the closest first. */
    public List<Lead> leads() {
        List<Option> ranked = options().stream()
                .filter(Option::isRival)
                .sorted(Comparator.comparingDouble(Option::totalUsd))
                .toList();
        return ranked.stream()
                .skip(1)
                .map(other -> Lead.between(ranked.get(0), other))
                .toList();
    }

    /** The option that costs less than every other across the range. Empty where it is too close to call. */
    public Optional<Option> winner() {
        List<Lead> leads = leads();
        return leads.stream().allMatch(Lead::holds) ? Optional.of(leads.get(0).ahead()) : Optional.empty();
    }

    /** Moving against staying, whatever bursting costs. */
    public Lead moveOrStay() {
        return Lead.between(stay, move);
    }

    /** The months in which the one that has been paid less changes, between moving and staying. */
    public List<Integer> crossings() {
        List<Double> moving = move.cost().cumulativeUsd();
        List<Double> staying = stay.cost().cumulativeUsd();
        List<Integer> crossings = new ArrayList<>();
        double lead = 0;
        for (int month = 0; month < moving.size(); month++) {
            double gap = moving.get(month) - staying.get(month);
            double now = Math.abs(gap) < 0.005 ? lead : gap;
            if (now * lead < 0) {
                crossings.add(month);
            }
            lead = now;
        }
        return crossings;
    }

    /** What moving would add over the years if it needed the staff that only staying pays for; otherwise 0. */
    public double unmatchedStaffUsd() {
        return DecisionCaveats.unmatchedStaffUsd(Objects.requireNonNull(move.cloud()), years().plan())
                * IntStream.range(0, years().count())
                        .mapToDouble(year -> 12 * years().discount(year))
                        .sum();
    }

    /** What staying costs for each CPU-hour that jobs used; null where no job ran. */
    public @Nullable Double stayingUsdPerCpuHour() {
        return usedCpuHours > 0 ? years().staying().monthlyUsd() / usedCpuHours : null;
    }

    private static Option option(Choice choice, Estimate cloud, OnPrem plan, Progress progress) {
        return new Option(choice, Projection.of(cloud, plan), cloud, Range.of(cloud, progress), meanWait(cloud));
    }

    /** A run in the cloud waits in its pool's queue, or for its own VMs to start. Google does not state the wait for Flex-start. */
    private static @Nullable Double meanWait(Estimate cloud) {
        if (cloud.pricedRuns() > 0 && cloud.scenario().asksFor(Scenario.Purchase.FLEX_START)) {
            return null;
        }
        double startup = cloud.scenario().get(Keys.STARTUP_SECONDS);
        double seconds = (double) cloud.pricedRuns() * startup;
        for (PoolReport pool : cloud.runs().pools()) {
            seconds += (double) pool.runs() * (pool.waits().mean() - startup);
        }
        HybridReplay kept = cloud.hybrid().map(HybridCost::replay).orElse(null);
        long runs = cloud.pricedRuns() + (kept == null ? 0 : kept.keptRuns());
        Waits queued = kept == null ? null : kept.waits();
        return runs == 0 ? null : seconds / (double) runs + (queued == null ? 0 : queued.mean());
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
}
