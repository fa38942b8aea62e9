package org.liftplan.core.estimate.placement;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.estimate.mapping.Candidate;
import org.liftplan.core.estimate.mapping.FlexStart;
import org.liftplan.core.estimate.mapping.MachineChooser;
import org.liftplan.core.estimate.mapping.Needs;
import org.liftplan.core.estimate.mapping.NoPrice;
import org.liftplan.core.estimate.mapping.RuleBook;
import org.liftplan.core.estimate.mapping.SizedShapes;
import org.liftplan.core.estimate.mapping.Vm;
import org.liftplan.core.estimate.period.Scope;
import org.liftplan.core.estimate.placement.Cohort.Runs;
import org.liftplan.core.scenario.Keys;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.support.Lazy;
import org.liftplan.core.task.Progress;
import org.liftplan.core.workload.Shape;
import org.liftplan.core.workload.Workload;
import org.liftplan.core.workload.columns.Column;
import org.liftplan.pricing.PurchaseModel;

/** Gives each node of each run a VM of its own, which is deleted when the run ends. */
public final class VmPerJob {
    public static final double MINIMUM_SECONDS = 60;

    static final double MOST_SPOT_STRETCH = 10;

    private static final NoPrice NEVER_FINISHES = new NoPrice(
            "On Spot, interruptions would make it take over ten times as long.",
            "Let such jobs fall back to on demand, or say how often they save a checkpoint.",
            Keys.SPOT_FALLBACK);

    private final Workload workload;
    private final Scenario scenario;
    private final Scenario.Spot interruptions;
    private final double startupSeconds;
    private final Scope scope;
    private final Cohorts cohorts;
    private final MachineChooser chooser;
    private final SpotChoice choice;
    private final VmKinds kinds = new VmKinds();
    private final Offers[] byCohort;

    /** The best VM of one purchase model for a shape. */
    private record Offer(Vm vm, int vmIndex, double speed) {}

    /**
     * What some runs may take. One that may take Spot or the other offer takes the one that looks cheaper.
     *
     * @param other on demand, or on Flex-start
     * @param weighed whether Spot has already been found the cheaper for all the runs
     */
    private record Offers(
            @Nullable Offer other,
            @Nullable Offer spot,
            @Nullable Offer flexStart,
            boolean weighed,
            NoPrice whyNone) {}

    /** The seconds that each VM of some runs is billed for, besides its start-up. */
    private record Billed(Runs runs, Offer offer, double running, double rerunning) {}

    /** The bills of those of a cohort's runs that took the same offer. */
    private static final class Sum {
        private final Billed first;
        private int runs;
        private double running;
        private double rerunning;

        Sum(Billed first) {
            this.first = first;
        }

        void add(Billed billed) {
            runs += billed.runs().count();
            running += billed.runs().count() * billed.running();
            rerunning += billed.runs().count() * billed.rerunning();
        }
    }

    /** The columns of a workload's latest estimate, for as long as that is in use. */
    private static final class Latest {
        volatile WeakReference<VmIntervals.@Nullable Shared> columns = new WeakReference<>(null);
    }

    public VmPerJob(
            Workload workload,
            Scenario scenario,
            Scope scope,
            RuleBook rules,
            MachineChooser chooser,
            SizedShapes shapes,
            Cohorts cohorts) {
        this.workload = workload;
        this.scenario = scenario;
        interruptions = scenario.spot();
        startupSeconds = scenario.get(Keys.STARTUP_SECONDS);
        this.scope = scope;
        this.cohorts = cohorts;
        this.chooser = chooser;
        choice = new SpotChoice(workload, scenario, scope);
        int[] limits = workload.values(Column.TIME_LIMIT_MINUTES);
        List<Offers> byKind = cohorts.ofEachKind().stream()
                .map(first -> offers(shapes.get(first.shape), rules.rule(first.terms)))
                .toList();
        byCohort = new Offers[cohorts.all().size()];
        for (Cohort cohort : cohorts.all()) {

            byCohort[cohort.number] = narrowed(byKind.get(cohort.kind), cohort, limits[cohort.row]);
        }
    }

    /** Bills each cohort as a whole where that is exact. The intervals of single runs are made only if they are asked for. */
    public Placed place(Progress progress) {
        Map<NoPrice, BitSet> unpriced = new LinkedHashMap<>();
        List<Sum> sums = new ArrayList<>();
        @Nullable Sum[] open = new Sum[2 * byCohort.length];
        cohorts.forEach(this::costsWhatItsMeanDoes, progress, runs -> {
            Billed billed = billOrList(runs, unpriced);
            if (billed != null) {
                int slot = 2 * runs.cohort().number + (billed.offer().vm().purchase() == PurchaseModel.SPOT ? 1 : 0);
                // A run that passes its time limit stays apart, so that it can be told of.
                boolean apart = runs.secondsAt(billed.offer().speed()) > runs.cohort().limitSeconds + 1;
                Sum sum = apart ? null : open[slot];
                if (sum == null) {
                    sum = new Sum(billed);
                    sums.add(sum);
                    open[slot] = apart ? open[slot] : sum;
                }
                sum.add(billed);
            }
        });
        VmIntervals summary = new VmIntervals(kinds, sums.size(), startupSeconds, null);
        for (Sum sum : sums) {
            add(
                    summary,
                    new Billed(sum.first.runs(), sum.first.offer(), sum.running / sum.runs, sum.rerunning / sum.runs));
            summary.repeatLast(sum.runs);
        }
        return new Placed(summary, new Lazy<>(this::sharedIntervals), cohorts.rows(), unpriced, List.of(), List.of());
    }

    /** An interval for each run, which pools go on to change. */
    Placed placeEach(Progress progress) {
        Map<NoPrice, BitSet> unpriced = new LinkedHashMap<>();
        VmIntervals intervals = intervals(null, unpriced, progress);
        return new Placed(intervals, () -> intervals, cohorts.rows(), unpriced, new ArrayList<>(), new ArrayList<>());
    }

    private VmIntervals sharedIntervals() {
        Latest latest = workload.derived(Latest.class, unused -> new Latest());
        VmIntervals intervals = intervals(latest.columns.get(), new HashMap<>(), Progress.NONE);
        latest.columns = new WeakReference<>(intervals.share());
        return intervals;
    }

    private VmIntervals intervals(
            VmIntervals.@Nullable Shared earlier, Map<NoPrice, BitSet> unpriced, Progress progress) {
        VmIntervals intervals = new VmIntervals(kinds, workload.size(), startupSeconds, earlier);
        cohorts.forEach(cohort -> false, progress, run -> {
            Billed billed = billOrList(run, unpriced);
            if (billed != null) {
                add(intervals, billed);
            }
        });
        return intervals;
    }

    private void add(VmIntervals intervals, Billed billed) {
        int row = billed.runs().row();
        Cohort cohort = billed.runs().cohort();
        intervals.add(
                row,
                billed.offer().vmIndex(),
                cohort.nodes,
                scope.arrival(row),
                !cohort.beganEarlier,
                billed.running(),
                billed.rerunning());
    }

    private Offers offers(Shape shape, Scenario.Rule rule) {
        Needs needs = chooser.needs(shape, rule);
        boolean wantsSpot = scenario.purchaseUnder(rule) == Scenario.Purchase.SPOT;
        boolean mayGoOnDemand = !wantsSpot || interruptions.fallback();
        Offer onDemand = mayGoOnDemand ? best(needs, rule, PurchaseModel.ON_DEMAND) : null;
        Offer spot = wantsSpot ? best(needs, rule, PurchaseModel.SPOT) : null;
        NoPrice whyNone = onDemand == null && spot == null
                ? chooser.whyNone(needs, rule, mayGoOnDemand ? PurchaseModel.ON_DEMAND : PurchaseModel.SPOT)
                : NEVER_FINISHES;
        Offer flexStart = scenario.purchaseUnder(rule) == Scenario.Purchase.FLEX_START
                ? FlexStart.machine(chooser, needs, rule).map(this::offer).orElse(null)
                : null;
        return new Offers(onDemand, spot, flexStart, false, whyNone);
    }

    /** Makes the choices that go by the time limit, which all of a cohort's runs share. */
    private Offers narrowed(Offers offers, Cohort cohort, int limitMinutes) {
        if (offers.flexStart() != null && FlexStart.allowsLimit(limitMinutes)) {
            return new Offers(offers.flexStart(), null, null, false, offers.whyNone());
        }
        if (offers.spot() == null || offers.other() == null || !choice.goesByLimit()) {
            return offers;
        }
        boolean onSpot = looksCheaper(offers.spot(), offers.other(), cohort.row, cohort.nodes);
        return new Offers(offers.other(), onSpot ? offers.spot() : null, null, true, offers.whyNone());
    }

    private boolean looksCheaper(Offer spot, Offer other, int row, int nodes) {
        return spot.vm().usdPerHourWithDisks() * choice.secondsOnSpot(row, nodes, spot.speed())
                <= other.vm().usdPerHourWithDisks() * choice.secondsOnDemand(row, other.speed());
    }

    private @Nullable Offer best(Needs needs, Scenario.Rule rule, PurchaseModel purchase) {
        return chooser.winner(needs, rule, purchase).map(this::offer).orElse(null);
    }

    private Offer offer(Candidate winner) {
        return new Offer(winner.vm(), kinds.indexOf(winner.vm()), winner.speed());
    }

    private boolean costsWhatItsMeanDoes(Cohort cohort) {
        Offers offers = byCohort[cohort.number];
        return offers.spot() == null
                && offers.other() != null
                && !cohort.mayBeToppedUp(startupSeconds, offers.other().speed())
                && !cohort.outgrowsLimitAt(offers.other().speed());
    }

    /** Null for a run that has no price, which is added to those that are listed. */
    private @Nullable Billed billOrList(Runs runs, Map<NoPrice, BitSet> unpriced) {
        Cohort cohort = runs.cohort();
        Offers offers = byCohort[cohort.number];
        Offer offer = offers.other();
        double stretch = 1;
        Offer spot = offers.spot();
        if (spot != null) {
            double planned = billedSeconds(startupSeconds, runs.secondsAt(spot.speed()));
            double expected = SpotLoss.expectedSeconds(planned, cohort.nodes, interruptions);
            if (offer == null
                    ? expected <= MOST_SPOT_STRETCH * planned
                    : offers.weighed() || looksCheaper(spot, offer, runs.row(), cohort.nodes)) {
                offer = spot;
                stretch = expected / planned;
            }
        }
        if (offer == null) {
            unpriced.computeIfAbsent(offers.whyNone(), reason -> new BitSet()).set(runs.row());
            return null;
        }
        double seconds = runs.secondsAt(offer.speed());
        double running = seconds * runs.share();
        double starting = 0;
        // Start-up and the minimum belong to the period in which the VM was started.
        if (!cohort.beganEarlier) {
            starting = startupSeconds;
            running += Math.max(0, MINIMUM_SECONDS - startupSeconds - seconds);
        }
        double lost = (starting + running) * (stretch - 1);
        // A run that is killed for want of memory loses a whole attempt too.
        return new Billed(runs, offer, running, cohort.killed ? starting + running + 2 * lost : lost);
    }

    /** How long a VM of its own is billed for a run that is not interrupted. */
    static double billedSeconds(double startupSeconds, double runSeconds) {
        return Math.max(MINIMUM_SECONDS, startupSeconds + runSeconds);
    }
}
