package org.liftplan.core.estimate.placement;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.estimate.mapping.Candidate;
import org.liftplan.core.estimate.mapping.ChosenTypes;
import org.liftplan.core.estimate.mapping.MachineChooser;
import org.liftplan.core.estimate.mapping.Needs;
import org.liftplan.core.estimate.mapping.RuleBook;
import org.liftplan.core.estimate.mapping.SizedShapes;
import org.liftplan.core.estimate.period.Scope;
import org.liftplan.core.estimate.types.CheapestSet;
import org.liftplan.core.estimate.types.FallbackClass;
import org.liftplan.core.estimate.types.FallbackSwaps;
import org.liftplan.core.estimate.types.RunClass;
import org.liftplan.core.estimate.types.SmallestCover;
import org.liftplan.core.scenario.Keys;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.settings.BadSetting;
import org.liftplan.core.support.Words;
import org.liftplan.core.task.Progress;
import org.liftplan.core.workload.RunFilter;
import org.liftplan.core.workload.Workload;
import org.liftplan.pricing.PurchaseModel;

/** Finds the few machine types on which the runs without GPUs cost least. */
public final class TypeSearch {
    private final Scenario scenario;
    private final MachineChooser chooser;
    private final List<String> names = new ArrayList<>();
    private final Map<String, Integer> numbers = new HashMap<>();

    /** Rules that differ only in the runs that they catch, or in the speed that they give, share a market. */
    private final Map<Scenario.Rule, TypeMarket> markets = new LinkedHashMap<>();

    private TypeSearch(Scenario scenario, MachineChooser chooser) {
        this.scenario = scenario;
        this.chooser = chooser;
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
            Cohorts cohorts,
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
        new RunSums(scenario, new SpotChoice(workload, scenario, scope), rules, search.marketsByRule(rules, shapes))
                .add(cohorts, progress);
        return search.cheapest(scenario.get(Keys.MOST_TYPES).orElseThrow());
    }

    private MachineChooser cheapest(int most) {
        List<PricedClass> priced =
                markets.values().stream().flatMap(TypeMarket::classes).toList();
        List<RunClass> classes = RunClass.merged(priced.stream().flatMap(runs -> runs.onOneMachine().stream()));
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
        if (priced.stream().anyMatch(PricedClass::fallsBack)) {
            BitSet candidates = CheapestSet.dominated(classes, names.size(), pinned);
            candidates.flip(0, names.size());
            List<FallbackClass> pairs =
                    priced.stream().map(runs -> runs.onPairs(names.size())).toList();
            found = new CheapestSet.Found(
                    FallbackSwaps.improve(pairs, names.size(), candidates, found.machines(), pinned, most), 0);
        }
        Set<String> types = found.machines().stream().mapToObj(names::get).collect(Collectors.toSet());
        return chooser.within(new ChosenTypes(types, found.doubt()));
    }

    private @Nullable TypeMarket[] marketsByRule(RuleBook rules, SizedShapes shapes) {
        List<Optional<Needs>> needs = IntStream.range(0, shapes.size())
                .mapToObj(shapes::get)
                .map(shape -> shape.gpus() > 0
                        ? Optional.<Needs>empty()
                        : Optional.of(chooser.needs(shape, Scenario.Rule.NONE)))
                .toList();
        Map<List<String>, TypeMarket.Classes> classes = new HashMap<>();
        @Nullable TypeMarket[] byRule = new TypeMarket[rules.size() + 1];
        for (int number = 0; number < byRule.length; number++) {
            Scenario.Rule rule = rules.rule(number);
            if (serves(rule)) {
                byRule[number] = markets.computeIfAbsent(
                        new Scenario.Rule(
                                RunFilter.ALL,
                                null,
                                null,
                                rule.families(),
                                rule.purchase(),
                                null,
                                rule.speed() == null ? null : 1.0,
                                false),
                        terms -> new TypeMarket(
                                markets.size(),
                                scenario,
                                offered(terms, PurchaseModel.ON_DEMAND),
                                offered(terms, PurchaseModel.SPOT),
                                needs,
                                classes,
                                this::number));
            }
        }
        return byRule;
    }

    private List<Candidate> offered(Scenario.Rule rule, PurchaseModel purchase) {
        return purchases(scenario, rule).contains(purchase) ? chooser.withoutGpus(rule, purchase) : List.of();
    }

    /** Whether the set is for a rule's runs without GPUs. A machine that the rule names comes on top of it. */
    static boolean serves(Scenario.Rule rule) {
        return rule.machine() == null && !rule.exclude();
    }

    /** The ways in which a rule's runs without GPUs may be bought. */
    static List<PurchaseModel> purchases(Scenario scenario, Scenario.Rule rule) {
        if (scenario.purchaseUnder(rule) != Scenario.Purchase.SPOT) {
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
