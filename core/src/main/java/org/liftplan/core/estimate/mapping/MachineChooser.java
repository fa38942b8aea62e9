package org.liftplan.core.estimate.mapping;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.liftplan.core.scenario.Keys;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.settings.Key;
import org.liftplan.core.support.Words;
import org.liftplan.core.workload.Shape;
import org.liftplan.core.workload.columns.Column;
import org.liftplan.pricing.Catalog;
import org.liftplan.pricing.MachineType;
import org.liftplan.pricing.PurchaseModel;

/** Ranks the machines that fit a node's needs under a rule. */
public final class MachineChooser {
    private final Scenario scenario;
    private final Scenario.Machines machines;
    private final VmMenu menu;
    private final Map<Market, List<Candidate>> markets = new ConcurrentHashMap<>();
    private final Map<String, GpuMatch> gpuMatches = new ConcurrentHashMap<>();

    /** All that decides which VMs compete, and in what order. */
    private record Market(Scenario.Rule rule, String gpuModel, PurchaseModel purchase) {}

    public MachineChooser(Catalog catalog, Scenario scenario) {
        this.scenario = scenario;
        this.machines = scenario.machines();
        this.menu = new VmMenu(catalog, scenario);
    }

    public Needs needs(Shape shape, Scenario.Rule rule) {
        boolean assumed = shape.memoryMib() == Column.UNKNOWN;
        double memoryMib = assumed ? shape.cpus() * scenario.get(Keys.UNKNOWN_MEMORY) * 1024 : shape.memoryMib();
        return new Needs(
                shape.cpus(), memoryMib, assumed, shape.gpus(), gpu(shape, rule).model());
    }

    /** A rule's GPU comes first, then the GPU of the rule's machine, then the match for the site's type. */
    public GpuMatch gpu(Shape shape, Scenario.Rule rule) {
        if (shape.gpus() == 0) {
            return new GpuMatch("", "");
        }
        String named = rule.gpu() != null ? rule.gpu() : menu.bundledGpu(rule.machine());
        return named.isEmpty()
                ? gpuMatches.computeIfAbsent(shape.gpuType(), type -> GpuMatch.of(type, scenario.get(Keys.GPUS)))
                : new GpuMatch(named, "");
    }

    /** The candidates that fit, the winner first. */
    public Stream<Candidate> fitting(Needs needs, Scenario.Rule rule, PurchaseModel purchase) {
        Stream<Candidate> listed = market(needs, rule, purchase).stream().filter(candidate -> candidate.fits(needs));
        if (!scenario.get(Keys.CUSTOM_SHAPES) || rule.machine() != null) {
            return listed;
        }
        Stream<Candidate> custom =
                candidates(menu.custom(needs, purchase), rule).filter(candidate -> candidate.fits(needs));
        return Stream.concat(listed, custom).sorted(Candidate.CHEAPEST_FIRST);
    }

    /** The first of {@link #fitting}, found quickly. */
    public Optional<Candidate> winner(Needs needs, Scenario.Rule rule, PurchaseModel purchase) {
        if (scenario.get(Keys.CUSTOM_SHAPES)) {
            return fitting(needs, rule, purchase).findFirst();
        }
        for (Candidate candidate : market(needs, rule, purchase)) {
            if (candidate.fits(needs)) {
                return Optional.of(candidate);
            }
        }
        return Optional.empty();
    }

    /** Why {@link #fitting} is empty. The reason names no single run, so that runs can be listed under it. */
    public NoPrice whyNone(Needs needs, Scenario.Rule rule, PurchaseModel purchase) {
        List<Candidate> market = market(needs, rule, purchase);
        String where = " " + (purchase == PurchaseModel.SPOT ? "on Spot" : "on demand") + " in " + scenario.region();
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
        List<String> families = families(rule);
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

    private List<Candidate> market(Needs needs, Scenario.Rule rule, PurchaseModel purchase) {
        String named = rule.machine();
        return markets.computeIfAbsent(
                new Market(rule, needs.gpuModel(), purchase),
                market -> candidates(
                                named == null
                                        ? menu.with(market.gpuModel(), purchase)
                                        : menu.named(named, market.gpuModel(), purchase),
                                rule)
                        .sorted(Candidate.CHEAPEST_FIRST)
                        .toList());
    }

    private Stream<Candidate> candidates(List<Vm> vms, Scenario.Rule rule) {
        return vms.stream()
                .filter(vm -> allowed(vm, rule))
                .map(vm -> Candidate.of(vm, Speeds.of(vm, rule, scenario), machines));
    }

    private boolean allowed(Vm vm, Scenario.Rule rule) {
        MachineType machine = vm.machine();
        if (machine.sharedCore() || machine.bareMetal()) {
            return false;
        }
        if (rule.machine() != null) {
            return machine.name().equals(rule.machine());
        }
        if (machine.forServing()) {
            return false;
        }
        List<String> families = families(rule);
        return (families.isEmpty() || vm.gpus() > 0) ? machine.x86() : families.contains(machine.family());
    }

    private List<String> families(Scenario.Rule rule) {
        return Objects.requireNonNullElse(rule.families(), scenario.get(Keys.FAMILIES));
    }

    private static double most(List<Candidate> market, ToDoubleFunction<Candidate> amount) {
        return market.stream().mapToDouble(amount).max().orElseThrow();
    }
}
