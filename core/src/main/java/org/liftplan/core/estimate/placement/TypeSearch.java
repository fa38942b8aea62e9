package org.liftplan.core.estimate.placement;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.estimate.mapping.ChosenTypes;
import org.liftplan.core.estimate.mapping.MachineChooser;
import org.liftplan.core.estimate.mapping.RuleBook;
import org.liftplan.core.estimate.mapping.SizedShapes;
import org.liftplan.core.estimate.period.Scope;
import org.liftplan.core.estimate.types.CheapestSet;
import org.liftplan.core.estimate.types.RunClass;
import org.liftplan.core.estimate.types.SmallestCover;
import org.liftplan.core.scenario.Keys;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.settings.BadSetting;
import org.liftplan.core.support.Words;
import org.liftplan.core.task.Progress;
import org.liftplan.core.workload.RunFilter;
import org.liftplan.core.workload.Shape;
import org.liftplan.core.workload.Workload;
import org.liftplan.core.workload.columns.Column;
import org.liftplan.pricing.PurchaseModel;

/** Sums up the runs without GPUs in classes, and finds the few machine types on which they cost least. */
public final class TypeSearch {
    private final Scenario scenario;
    private final MachineChooser chooser;
    private final double startupSeconds;
    private final Scenario.Spot interruptions;
    private final List<String> names = new ArrayList<>();
    private final Map<String, Integer> numbers = new HashMap<>();

    /** Rules that differ only in the runs that they catch share a market. */
    private final Map<Scenario.Rule, TypeMarket> markets = new LinkedHashMap<>();

    /** The runs of one shape under one rule. Most runs are like the one before, which saves looking their sums up. */
    private static final class Target {
        private final Map<Long, SimilarRuns> runs;
        private final boolean onSpot;
        private final double highestSpeed;
        private long lastKey;
        private @Nullable SimilarRuns last;

        Target(Map<Long, SimilarRuns> runs, boolean onSpot, double highestSpeed) {
            this.runs = runs;
            this.onSpot = onSpot;
            this.highestSpeed = highestSpeed;
        }

        SimilarRuns sums(long key) {
            if (last == null || key != lastKey) {
                last = runs.computeIfAbsent(key, unused -> new SimilarRuns());
                lastKey = key;
            }
            return last;
        }
    }

    private TypeSearch(Scenario scenario, MachineChooser chooser) {
        this.scenario = scenario;
        this.chooser = chooser;
        startupSeconds = scenario.get(Keys.STARTUP_SECONDS);
        interruptions = scenario.spot();
    }

    /** Whether a limit on machine types has any say in a scenario. */
    public static boolean appliesTo(Scenario scenario) {
        return scenario.get(Keys.MODE) == Scenario.Mode.VM_PER_JOB
                && scenario.get(Keys.TYPES).isEmpty();
    }

    /**
     * A chooser that offers only the cheapest set, or the same one where the scenario has no limit.
     *
     * @throws BadSetting if no set within the limit holds every run that some machine could hold
     */
    public static MachineChooser narrow(
            Workload workload,
            Scenario scenario,
            Scope scope,
            RuleBook rules,
            MachineChooser chooser,
            SizedShapes shapes,
            Progress progress) {
        if (!workload.hasRuns()
                || !appliesTo(scenario)
                || scenario.get(Keys.MOST_TYPES).isEmpty()) {
            return chooser;
        }
        TypeSearch search = new TypeSearch(
                scenario,
                scenario.get(Keys.CUSTOM_SHAPES)
                        ? chooser.within(new ChosenTypes(
                                CustomTypes.offered(workload, scenario, scope, rules, chooser, shapes), 0))
                        : chooser);
        search.addRuns(workload, scope, rules, shapes, progress);
        return search.cheapest(scenario.get(Keys.MOST_TYPES).orElseThrow());
    }

    private MachineChooser cheapest(int most) {
        List<RunClass> classes = markets.values().stream()
                .flatMap(market -> market.classes().stream())
                .toList();
        BitSet pinned = new BitSet();
        chooser.pinnedTypes().forEach(name -> pinned.set(number(name)));
        BitSet cover = SmallestCover.of(classes, pinned);
        if (cover.cardinality() > most) {
            throw new BadSetting(
                    Keys.MOST_TYPES.path(),
                    "No set of " + Words.count(most, "machine type") + " holds every run"
                            + (pinned.isEmpty() ? "" : " and has the pinned types")
                            + ". Allow at least " + cover.cardinality() + ".");
        }
        CheapestSet.Found found = CheapestSet.find(classes, names.size(), pinned, most, cover);
        Set<String> types = found.machines().stream().mapToObj(names::get).collect(Collectors.toSet());
        return chooser.within(new ChosenTypes(types, found.doubt()));
    }

    private void addRuns(Workload workload, Scope scope, RuleBook rules, SizedShapes shapes, Progress progress) {
        int[] nodes = workload.values(Column.NODES);
        boolean byLimit = scenario.hasSpotRuns() && scenario.get(Keys.FALLBACK_BY) == Scenario.FallbackBy.TIME_LIMIT;
        int[] limits = byLimit ? workload.values(Column.TIME_LIMIT_MINUTES) : new int[0];
        Target[][] targets = new Target[rules.size() + 1][shapes.size()];
        for (int row = 0; row < nodes.length; row++) {
            if (row % VmPerJob.ROWS_BETWEEN_REPORTS == 0) {
                progress.advance("Choosing machine types", (double) row / nodes.length);
            }
            if (scope.leftOut(row) != null) {
                continue;
            }
            int rule = rules.numberFor(row);
            int shape = shapes.indexOf(row);
            if (targets[rule][shape] == null) {
                targets[rule][shape] = target(shapes.get(shape), rules.rule(rule));
            }
            Target target = targets[rule][shape];
            int count = Math.max(1, nodes[row]);
            double seconds = scope.seconds(row);
            double steady = scope.seconds(row, Double.POSITIVE_INFINITY);
            double limit = byLimit && limits[row] > 0 ? limits[row] * 60.0 : seconds;
            boolean brief =
                    startupSeconds + steady + (seconds - steady) / target.highestSpeed < VmPerJob.MINIMUM_SECONDS;
            long key = (target.onSpot ? spotKey(count, seconds, limit) : 0) | (brief ? briefKey(seconds, steady) : 0);
            target.sums(key).add(count, scope.share(row), !scope.beganEarlier(row), seconds, steady, limit);
        }
    }

    /** The minute's minimum may apply to these runs, so only those of the same length can be summed. */
    private static long briefKey(double seconds, double steady) {
        return (1 + (long) seconds) << 40 | Math.round(steady) << 34;
    }

    /** Runs on Spot are summed where they have about as many nodes, and expect about as many interruptions. */
    private long spotKey(int nodes, double seconds, double limit) {
        long real = (long) Math.min(63, 2 * interruptions(nodes, seconds));
        long judged = interruptions.fallback() ? quarterOctave(Math.max(0.125, interruptions(nodes, limit))) : 0;
        return real | judged << 6 | quarterOctave(nodes) << 16;
    }

    private double interruptions(int nodes, double seconds) {
        double checkpoint = interruptions.checkpointMinutes() * 60;
        return nodes
                * interruptions.interruptionsPerHour()
                / 3600
                * (checkpoint > 0 ? Math.min(seconds, checkpoint) : seconds);
    }

    /** Ten bits that are the same for numbers within about a fifth of each other. */
    private static long quarterOctave(double positive) {
        return Float.floatToIntBits((float) positive) >> 21;
    }

    /** The sums of runs that the set does not serve go nowhere. */
    private Target target(Shape shape, Scenario.Rule rule) {
        if (!takesPart(shape, rule)) {
            return new Target(new HashMap<>(), false, 1);
        }
        Scenario.Rule terms = new Scenario.Rule(
                RunFilter.ALL, null, null, rule.families(), rule.purchase(), null, rule.speed(), false);
        List<PurchaseModel> purchases = purchases(scenario, rule);
        TypeMarket market = markets.computeIfAbsent(
                terms,
                unused -> new TypeMarket(
                        scenario,
                        purchases.contains(PurchaseModel.ON_DEMAND)
                                ? chooser.withoutGpus(terms, PurchaseModel.ON_DEMAND)
                                : List.of(),
                        purchases.contains(PurchaseModel.SPOT)
                                ? chooser.withoutGpus(terms, PurchaseModel.SPOT)
                                : List.of(),
                        this::number));
        return new Target(
                market.classOf(chooser.needs(shape, rule)),
                purchases.contains(PurchaseModel.SPOT),
                market.highestSpeed());
    }

    /** Whether the set must hold a run. GPUs, and machines that rules name, come on top of it. */
    static boolean takesPart(Shape shape, Scenario.Rule rule) {
        return shape.gpus() == 0 && rule.machine() == null && !rule.exclude();
    }

    /** The ways in which a rule's runs without GPUs may be bought. */
    static List<PurchaseModel> purchases(Scenario scenario, Scenario.Rule rule) {
        if (Objects.requireNonNullElse(rule.purchase(), scenario.get(Keys.PURCHASE)) != Scenario.Purchase.SPOT) {
            return List.of(PurchaseModel.ON_DEMAND);
        }
        return scenario.get(Keys.SPOT_FALLBACK)
                ? List.of(PurchaseModel.SPOT, PurchaseModel.ON_DEMAND)
                : List.of(PurchaseModel.SPOT);
    }

    private int number(String name) {
        return numbers.computeIfAbsent(name, unused -> {
            names.add(name);
            return names.size() - 1;
        });
    }
}
