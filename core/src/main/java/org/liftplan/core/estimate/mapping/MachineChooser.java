package org.liftplan.core.estimate.mapping;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.scenario.Keys;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.settings.Key;
import org.liftplan.core.support.Words;
import org.liftplan.core.workload.RunFilter;
import org.liftplan.core.workload.Shape;
import org.liftplan.core.workload.columns.Column;
import org.liftplan.pricing.Catalog;
import org.liftplan.pricing.Lineup;
import org.liftplan.pricing.MachineType;
import org.liftplan.pricing.PurchaseModel;

/** Ranks the machines that fit a node's needs under a rule. */
public final class MachineChooser {
    private final Scenario scenario;
    private final Scenario.Machines machines;
    private final Lineup lineup;
    private final VmMenu menu;
    private final AllowedMachines allowed;
    private final @Nullable ChosenTypes chosen;
    private final Map<Market, List<Candidate>> markets = new ConcurrentHashMap<>();
    private final Map<Market, List<Candidate>> wholeMarkets = new ConcurrentHashMap<>();

    private final GpuMatcher gpus;

    /** All that decides which VMs compete, and in what order. A rule's speed holds for them all, so any gives the order of 1. */
    private record Market(
            @Nullable String machine,
            @Nullable List<String> families,
            @Nullable Double speed,
            String gpuModel,
            PurchaseModel purchase) {
        Market(Scenario.Rule rule, String gpuModel, PurchaseModel purchase) {
            this(rule.machine(), rule.families(), rule.speed() == null ? null : 1.0, gpuModel, purchase);
        }

        Scenario.Rule rule() {
            return new Scenario.Rule(RunFilter.ALL, null, machine, families, null, null, speed, false);
        }
    }

    /** A machine that fits a run, and why the run may not have it. */
    public record PassedOver(Candidate machine, Exclusion why) {}

    public MachineChooser(Catalog catalog, Scenario scenario) {
        this(catalog.lineup(), scenario, new VmMenu(catalog, scenario), new GpuMatcher(catalog, scenario), null);
    }

    private MachineChooser(
            Lineup lineup, Scenario scenario, VmMenu menu, GpuMatcher gpus, @Nullable ChosenTypes chosen) {
        this.scenario = scenario;
        this.machines = scenario.machines();
        this.lineup = lineup;
        this.menu = menu;
        this.gpus = gpus;
        this.allowed = new AllowedMachines(lineup, scenario, chosen == null ? null : chosen.names());
        this.chosen = chosen;
    }

    /** A chooser that offers only some types to runs without GPUs, unless a rule names their machine. */
    public MachineChooser within(ChosenTypes types) {
        return new MachineChooser(lineup, scenario, menu, gpus, types);
    }

    /** Empty where no search has run. */
    public Optional<ChosenTypes> chosenTypes() {
        return Optional.ofNullable(chosen);
    }

    /** The scenario's pins that name a type, and not a family. */
    public List<String> pinnedTypes() {
        return scenario.get(Keys.PINNED).stream()
                .filter(name -> lineup.machine(name).isPresent())
                .toList();
    }

    /**
     * The candidates for a rule's runs without GPUs, the cheapest for the work first. Custom shapes must be named, and a
     * rule's speed is taken to be 1.
     */
    public List<Candidate> withoutGpus(Scenario.Rule rule, PurchaseModel purchase) {
        return market(new Needs(0, 0, false, 0, ""), rule, purchase);
    }

    public Needs needs(Shape shape, Scenario.Rule rule) {
        return needsWith(shape, gpu(shape, rule).model());
    }

    private Needs needsWith(Shape shape, String gpuModel) {
        boolean assumed = shape.memoryMib() == Column.UNKNOWN;
        double memoryMib = assumed ? shape.cpus() * scenario.get(Keys.UNKNOWN_MEMORY) * 1024 : shape.memoryMib();
        return new Needs(shape.cpus(), memoryMib, assumed, shape.gpus(), gpuModel);
    }

    /** A rule's GPU comes first, then the GPU of the rule's machine, then the match for the site's type. */
    public GpuMatch gpu(Shape shape, Scenario.Rule rule) {
        if (shape.gpus() == 0) {
            return GpuMatch.chosen("");
        }
        String named = rule.gpu() != null ? rule.gpu() : menu.bundledGpu(rule.machine());
        return named.isEmpty()
                ? gpus.match(
                        GpuMatch.keyOf(shape.gpuType()),
                        model -> winner(needsWith(shape, model), rule, PurchaseModel.ON_DEMAND)
                                .isPresent())
                : GpuMatch.chosen(named);
    }

    /** The candidates that fit, the winner first. */
    public Stream<Candidate> fitting(Needs needs, Scenario.Rule rule, PurchaseModel purchase) {
        Stream<Candidate> listed = market(needs, rule, purchase).stream()
                .filter(candidate -> candidate.fits(needs))
                .map(candidate -> under(rule, candidate));
        if (!cutsShapes(needs, rule)) {
            return listed;
        }
        Stream<Candidate> custom = candidates(menu.custom(needs, purchase), rule)
                .filter(candidate -> candidate.fits(needs) && allowed.exclusion(candidate.vm(), rule) == null);
        Stream<Candidate> all = Stream.concat(listed, custom).sorted(Candidate.CHEAPEST_FIRST);
        // A pinned shape is listed, and may be cut as well.
        return scenario.get(Keys.PINNED).isEmpty() ? all : all.distinct();
    }

    /** The machines for a pool whose node must hold some needs: the pinned types that do, or else all that do. */
    public List<Candidate> forPool(Needs needs, Scenario.Rule rule, PurchaseModel purchase) {
        List<Candidate> all = fitting(needs, rule, purchase).toList();
        List<Candidate> pinned =
                all.stream().filter(machine -> allowed.isPinned(machine.vm())).toList();
        return pinned.isEmpty() ? all : pinned;
    }

    /** The machine that would win but for bans, pins and the set of types; empty if they make no difference. */
    public Optional<PassedOver> passedOver(Needs needs, Scenario.Rule rule, PurchaseModel purchase) {
        List<Vm> custom =
                scenario.get(Keys.CUSTOM_SHAPES) && rule.machine() == null ? menu.custom(needs, purchase) : List.of();
        Stream<Candidate> listed = competing(new Market(rule, needs.gpuModel(), purchase)).stream()
                .filter(candidate -> candidate.fits(needs))
                .limit(1)
                .map(candidate -> under(rule, candidate));
        return Stream.concat(listed, candidates(custom, rule))
                .filter(candidate -> candidate.fits(needs))
                .min(Candidate.CHEAPEST_FIRST)
                .flatMap(best ->
                        Optional.ofNullable(allowed.exclusion(best.vm(), rule)).map(why -> new PassedOver(best, why)));
    }

    /** The first of {@link #fitting}, found quickly. */
    public Optional<Candidate> winner(Needs needs, Scenario.Rule rule, PurchaseModel purchase) {
        if (cutsShapes(needs, rule)) {
            return fitting(needs, rule, purchase).findFirst();
        }
        for (Candidate candidate : market(needs, rule, purchase)) {
            if (candidate.fits(needs)) {
                return Optional.of(under(rule, candidate));
            }
        }
        return Optional.empty();
    }

    /** Why {@link #fitting} is empty. The reason names no single run, so that runs can be listed under it. */
    public NoPrice whyNone(Needs needs, Scenario.Rule rule, PurchaseModel purchase) {
        Optional<PassedOver> excluded = passedOver(needs, rule, purchase);
        if (excluded.isPresent()) {
            return excluded.get().why().noPrice();
        }
        List<Candidate> market = competing(new Market(rule, needs.gpuModel(), purchase));
        String where = " " + purchase.phrase() + " in " + scenario.region();
        String model = needs.gpuModel();
        if (rule.machine() != null) {
            String having = model.isEmpty() ? " without GPUs" : " with " + model;
            return market.isEmpty()
                    ? new NoPrice(
                            "The rule's machine, " + rule.machine() + ", has no price" + having + where + ".",
                            "Name another machine in the rule, or narrow the rule.",
                            Keys.RULES)
                    : new NoPrice(
                            "Too large for the rule's machine, " + rule.machine() + ".",
                            "Name a larger machine in the rule, or narrow the rule.",
                            Keys.RULES);
        }
        List<String> families = allowed.families(rule);
        String kind = !model.isEmpty()
                ? "machine with " + model
                : families.isEmpty() ? "machine" : String.join(" or ", families) + " machine";
        String remedy = !model.isEmpty()
                ? "Choose another GPU model or region."
                : families.isEmpty()
                        ? "Try another region, or split such jobs over more nodes."
                        : "Allow more families, or try another region.";
        Key<?> setting = !model.isEmpty()
                ? Keys.GPUS
                : families.isEmpty() ? Keys.REGION : rule.families() == null ? Keys.FAMILIES : Keys.RULES;
        if (market.isEmpty()) {
            return new NoPrice("No " + kind + " has a price" + where + ".", remedy, setting);
        }
        String most = Words.number(most(market, Candidate::cpus)) + " CPUs, "
                + Words.number(Math.floor(most(market, Candidate::memoryMib) / 1024)) + " GiB"
                + (model.isEmpty()
                        ? ""
                        : ", "
                                + Words.number(
                                        most(market, candidate -> candidate.vm().gpus())) + " GPUs");
        return new NoPrice("Too large for any " + kind + where + " (at most " + most + " a node).", remedy, setting);
    }

    /** Whether a custom shape may be made for these very needs. A set of types has its shapes already. */
    private boolean cutsShapes(Needs needs, Scenario.Rule rule) {
        return scenario.get(Keys.CUSTOM_SHAPES) && rule.machine() == null && (needs.gpus() > 0 || !allowed.isFixed());
    }

    /** One of a market's candidates, with the rule's own speed. */
    private Candidate under(Scenario.Rule rule, Candidate listed) {
        return rule.speed() == null
                ? listed
                : Candidate.of(listed.vm(), Speeds.of(listed.vm(), rule, scenario), machines);
    }

    private List<Candidate> market(Needs needs, Scenario.Rule rule, PurchaseModel purchase) {
        return markets.computeIfAbsent(
                new Market(rule, needs.gpuModel(), purchase),
                market -> competing(market).stream()
                        .filter(candidate -> allowed.exclusion(candidate.vm(), rule) == null)
                        .toList());
    }

    /** The cheapest for the work first, with those that bans, pins and the set of types exclude. */
    private List<Candidate> competing(Market market) {
        return wholeMarkets.computeIfAbsent(
                market,
                unused -> candidates(vms(market), market.rule())
                        .sorted(Candidate.CHEAPEST_FIRST)
                        .toList());
    }

    private List<Vm> vms(Market market) {
        String named = market.machine();
        if (named != null) {
            return menu.named(named, market.gpuModel(), market.purchase());
        }
        List<Vm> vms = new ArrayList<>(menu.with(market.gpuModel(), market.purchase()));
        if (market.gpuModel().isEmpty()) {
            allowed.named()
                    .filter(name ->
                            lineup.machine(name).filter(MachineType::custom).isPresent())
                    .forEach(name -> vms.addAll(menu.named(name, "", market.purchase())));
        }
        return vms;
    }

    private Stream<Candidate> candidates(List<Vm> vms, Scenario.Rule rule) {
        return vms.stream()
                .filter(vm -> allowed.competes(vm, rule))
                .map(vm -> Candidate.of(vm, Speeds.of(vm, rule, scenario), machines));
    }

    private static double most(List<Candidate> market, ToDoubleFunction<Candidate> amount) {
        return market.stream().mapToDouble(amount).max().orElseThrow();
    }
}
