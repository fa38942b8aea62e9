package org.liftplan.core.estimate.placement;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.estimate.mapping.Candidate;
import org.liftplan.core.estimate.mapping.MachineChooser;
import org.liftplan.core.estimate.mapping.NoPrice;
import org.liftplan.core.estimate.mapping.RuleBook;
import org.liftplan.core.estimate.mapping.SizedShapes;
import org.liftplan.core.estimate.mapping.Vm;
import org.liftplan.core.estimate.period.Scope;
import org.liftplan.core.scenario.Keys;
import org.liftplan.core.scenario.Placement;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.settings.BadSetting;
import org.liftplan.core.task.Progress;
import org.liftplan.core.workload.Workload;
import org.liftplan.core.workload.columns.Column;
import org.liftplan.core.workload.columns.TextPool;
import org.liftplan.pricing.PurchaseModel;

/**
 * Sorts runs into pools. It starts from a VM for each job, which settles which runs have a price, and gives a first
 * guess at those that go on Spot.
 */
public final class Pools {
    private static final int MOST_CHOICES = 3;
    private static final NoPrice UNDATED = new NoPrice(
            "It has no start time, so it cannot be replayed on a pool.",
            "Export with Start and End, or give each job VMs of its own.",
            Keys.MODE);

    private final Workload workload;
    private final Scenario scenario;
    private final Scope scope;
    private final RuleBook rules;
    private final MachineChooser chooser;
    private final SizedShapes shapes;
    private final PoolReplays replays;
    private final Placed placed;
    private final VmIntervals intervals;
    private final BitSet dropped = new BitSet();

    private final List<ChosenPool> chosenPools = new ArrayList<>();

    private record ChosenPool(
            PoolName name, List<Candidate> weighedAgainst, BitSet members, PoolRuns runs, PoolReplays.Winner winner) {}

    /** The partition is empty for the runs of a rule. */
    private record Key(int rule, String partition, String gpuModel, PurchaseModel purchase) {
        boolean is(int otherRule, String otherPartition, Vm vm) {
            return rule == otherRule
                    && partition.equals(otherPartition)
                    && gpuModel.equals(vm.gpuModel())
                    && purchase == vm.purchase();
        }

        Key onDemand() {
            return new Key(rule, partition, gpuModel, PurchaseModel.ON_DEMAND);
        }

        PoolName name(int part) {
            return new PoolName(rule, partition, gpuModel, purchase, part);
        }
    }

    public Pools(
            Workload workload,
            Scenario scenario,
            Scope scope,
            RuleBook rules,
            MachineChooser chooser,
            SizedShapes shapes,
            Cohorts cohorts,
            Progress progress) {

        this.workload = workload;
        this.scenario = scenario;
        this.scope = scope;
        this.rules = rules;
        this.chooser = chooser;
        this.shapes = shapes;
        placed = new VmPerJob(workload, scenario, scope, rules, chooser, shapes, cohorts).placeEach(progress);
        intervals = placed.intervals();
        replays = new PoolReplays(workload, scenario, scope, shapes, placed, progress);
    }

    public Placed place() {
        Map<Key, BitSet> members = members();
        // A Spot pool is chosen together with the pool that its runs fall back on.
        for (Key key : List.copyOf(members.keySet())) {
            if (key.purchase() == PurchaseModel.SPOT && scenario.get(Keys.SPOT_FALLBACK)) {
                settleSpot(
                        key,
                        Objects.requireNonNull(members.remove(key)),
                        Objects.requireNonNullElseGet(members.remove(key.onDemand()), BitSet::new));
            }
        }
        members.forEach(this::settle);
        chosenPools.sort(Comparator.comparingInt(pool -> pool.members().nextSetBit(0)));
        chosenPools.forEach(pool -> replays.keep(pool.name(), pool.weighedAgainst(), pool.runs(), pool.winner()));
        intervals.remove(dropped);
        List<String> names = placed.poolNames().stream()
                .map(PoolName::text)
                .distinct()
                .sorted()
                .toList();
        for (String name : fixedPools().map(fixed -> fixed.poolNodes().keySet()).orElse(Set.of())) {
            if (!names.contains(name)) {
                throw new BadSetting(
                        Keys.POOL_NODES.path(),
                        "There is no pool named \"" + name + "\". The pools are: " + String.join(", ", names) + ".");
            }
        }
        return placed;
    }

    private Map<Key, BitSet> members() {
        TextPool texts = workload.texts(Column.PARTITION);
        List<String> partitions =
                IntStream.range(0, texts.size()).mapToObj(texts::text).toList();
        int[] codes = workload.values(Column.PARTITION);
        Map<Key, BitSet> members = new LinkedHashMap<>();
        Key key = null;
        BitSet ofKey = new BitSet();
        for (int i = 0; i < intervals.size(); i++) {
            int row = intervals.row(i);
            // A Flex-start VM's seven days count from its creation, so a shared one could be removed under a later job.
            if (intervals.vm(i).purchase() == PurchaseModel.FLEX_START) {
                continue;
            }
            if (intervals.start(i) == Column.UNKNOWN || scope.period().span() == null) {
                drop(i, UNDATED);
            } else {
                int rule = rules.numberFor(row);
                Vm vm = intervals.vm(i);
                String partition = rule == 0 ? partitions.get(codes[row]) : "";
                // Neighbouring runs are mostly of one pool.
                if (key == null || !key.is(rule, partition, vm)) {
                    key = new Key(rule, partition, vm.gpuModel(), vm.purchase());
                    ofKey = members.computeIfAbsent(key, unused -> new BitSet());
                }
                ofKey.set(i);
            }
        }
        return members;
    }

    private void settle(Key key, BitSet members) {
        PoolSplitter splitter = splitter(key);
        int part = 0;
        for (PoolSplitter.Pool pool : splitter.split(members, key.purchase())) {
            PoolName parts = key.name(++part);
            String name = parts.text();
            placed.poolNames().add(parts);
            dropTooWide(name, pool.members());
            if (!pool.members().isEmpty()) {
                PoolRuns runs = splitter.runs(pool.members());
                chosenPools.add(new ChosenPool(
                        parts,
                        List.of(),
                        pool.members(),
                        runs,
                        replays.cheapest(name, runs, replays.shortlist(pool, runs))));
            }
        }
    }

    /** Moves runs both ways between Spot pools and {@code onDemand}, by what they cost on the pools' machines. */
    private void settleSpot(Key key, BitSet guessed, BitSet onDemand) {
        PoolSplitter splitter = splitter(key);
        BitSet all = (BitSet) guessed.clone();
        all.or(onDemand);
        SpotFallback fallback =
                new SpotFallback(new SpotChoice(workload, scenario, scope), intervals, splitter, replays, all);
        int first = chosenPools.size();
        int part = 1;
        onDemand.or(guessed);
        for (PoolSplitter.Pool pool : splitter.split(guessed, PurchaseModel.SPOT)) {
            ChosenPool spot = onSpot(key.name(part), pool, onDemand, splitter, fallback);
            if (spot != null) {
                onDemand.andNot(spot.members());
                chosenPools.add(spot);
                part++;
            }
        }
        settle(key.onDemand(), onDemand);
        // Two pools leave more room idle than one, which can cost more than Spot saves.
        List<ChosenPool> mixed = chosenPools.subList(first, chosenPools.size());
        if (part > 1
                && fallback.usdOnDemand()
                        < mixed.stream()
                                .mapToDouble(pool -> pool.winner().replay().usd())
                                .sum()) {
            mixed.clear();
            settle(key.onDemand(), all);
        }
    }

    /**
     * A pool's machine depends on its runs, and which runs stay depends on the machine. The machine is chosen again while
     * the runs that stay call for another, and they are always weighed on the last one.
     *
     * @return null if no run stays
     */
    private @Nullable ChosenPool onSpot(
            PoolName parts, PoolSplitter.Pool guess, BitSet free, PoolSplitter splitter, SpotFallback fallback) {
        String name = parts.text();
        PoolSplitter.Pool pool = guess;
        PoolRuns runs = splitter.runs(pool.members());
        List<Candidate> shortlist = replays.shortlist(pool, runs);
        for (int choice = 1; ; choice++) {
            PoolReplays.Winner winner = replays.cheapest(name, runs, shortlist);
            Candidate machine = winner.replay().machine();
            BitSet staying = fallback.staying(free, machine);
            if (staying.equals(pool.members())) {
                return new ChosenPool(parts, fallback.machinesOnDemand(), staying, runs, winner);
            }
            if (staying.isEmpty()) {
                return null;
            }
            pool = splitter.split(staying, PurchaseModel.SPOT).get(0);
            runs = splitter.runs(staying);
            shortlist = replays.shortlist(pool, runs);
            if (shortlist.contains(machine) || choice == MOST_CHOICES) {
                List<Candidate> others = winner.runnersUp().stream()
                        .filter(pool.fitting()::contains)
                        .toList();
                return new ChosenPool(
                        parts,
                        fallback.machinesOnDemand(),
                        staying,
                        runs,
                        new PoolReplays.Winner(replays.replay(name, runs, machine), others));
            }
        }
    }

    private PoolSplitter splitter(Key key) {
        return new PoolSplitter(rules.rule(key.rule()), scope, chooser, shapes, intervals);
    }

    private void dropTooWide(String name, BitSet members) {
        Integer nodes = fixedPools().flatMap(fixed -> fixed.nodesOf(name)).orElse(null);
        if (nodes != null) {
            NoPrice tooWide = new NoPrice(
                    "It needs more nodes than the " + nodes + " of pool " + name + ".",
                    "Give the pool more nodes, or size it to a target wait.",
                    Keys.NODES);
            members.stream().filter(i -> intervals.count(i) > nodes).forEach(i -> drop(i, tooWide));
            members.andNot(dropped);
        }
    }

    /** Empty where pools grow to fit their runs. */
    private Optional<Placement.AlwaysOn> fixedPools() {
        return Placement.of(scenario).match(own -> Optional.empty(), shared -> Optional.empty(), Optional::of);
    }

    private void drop(int interval, NoPrice why) {
        dropped.set(interval);
        placed.unpriced().computeIfAbsent(why, reason -> new BitSet()).set(intervals.row(interval));
    }
}
