package org.liftplan.core.estimate.placement;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.liftplan.core.estimate.mapping.Candidate;
import org.liftplan.core.estimate.mapping.Needs;
import org.liftplan.core.estimate.mapping.Vm;
import org.liftplan.core.estimate.types.RunClass;
import org.liftplan.core.scenario.Keys;
import org.liftplan.core.scenario.Scenario;

/** The machine types that compete for the runs of one rule, and those runs, in classes by the types that fit them. */
final class TypeMarket {
    private final double startupSeconds;
    private final Scenario.Spot interruptions;

    /** The types in the order in which a run on Spot tries them, with those that are only sold on demand last. */
    private final List<Type> types = new ArrayList<>();

    private final int[] onDemandOrder;
    private final double[] speeds;

    /** By an amount of CPUs or memory, the places of the types that have at least as much. */
    private final NavigableMap<Double, BitSet> byCpus;

    private final NavigableMap<Double, BitSet> byMemory;
    private final Map<BitSet, Map<Long, SimilarRuns>> byFitting = new LinkedHashMap<>();

    /**
     * A price is for a second of the VM and its disks, and is infinite where the type cannot be bought that way.
     *
     * @param number as the search knows the type
     * @param speed its place in {@link #speeds}
     */
    private record Type(Candidate machine, int number, int speed, double onDemandUsd, double spotUsd) {}

    /** Each list has the cheapest for the work first, and is empty where the runs may not be bought that way. */
    TypeMarket(Scenario scenario, List<Candidate> onDemand, List<Candidate> spot, ToIntFunction<String> numbers) {
        startupSeconds = scenario.get(Keys.STARTUP_SECONDS);
        interruptions = scenario.spot();
        Map<String, Candidate> onDemandByName = byName(onDemand);
        Map<String, Candidate> spotByName = byName(spot);
        Map<String, Candidate> all = new LinkedHashMap<>(spotByName);
        all.putAll(onDemandByName);
        speeds = all.values().stream()
                .mapToDouble(Candidate::speed)
                .distinct()
                .sorted()
                .toArray();
        Map<String, Integer> places = new HashMap<>();
        all.forEach((name, machine) -> {
            places.put(name, types.size());
            types.add(new Type(
                    machine,
                    numbers.applyAsInt(name),
                    Arrays.binarySearch(speeds, machine.speed()),
                    usdPerSecond(onDemandByName, name),
                    usdPerSecond(spotByName, name)));
        });
        onDemandOrder = IntStream.concat(
                        onDemandByName.keySet().stream().mapToInt(places::get), IntStream.range(0, types.size()))
                .distinct()
                .toArray();
        byCpus = havingAtLeast(Candidate::cpus);
        byMemory = havingAtLeast(Candidate::memoryMib);
    }

    double highestSpeed() {
        return speeds.length == 0 ? 1 : speeds[speeds.length - 1];
    }

    /** The runs so far of the class that some needs belong to, by a key that the caller makes. */
    Map<Long, SimilarRuns> classOf(Needs needs) {
        BitSet fitting =
                (BitSet) byCpus.ceilingEntry((double) needs.cpus()).getValue().clone();
        fitting.and(byMemory.ceilingEntry(needs.memoryMib()).getValue());
        return byFitting.computeIfAbsent(fitting, unused -> new LinkedHashMap<>());
    }

    /** What each class costs on each type. Runs that no machine could take are left out, and placement lists them. */
    List<RunClass> classes() {
        List<RunClass> classes = new ArrayList<>();
        byFitting.forEach((fitting, runs) -> {
            if (!fitting.isEmpty()) {
                price(fitting, runs.values(), classes);
            }
        });
        return classes;
    }

    /** Spot ranks the types otherwise, so the runs that fall back on their first choice are a class of their own. */
    private void price(BitSet fitting, Collection<SimilarRuns> all, List<RunClass> classes) {
        int[] places = fitting.stream().toArray();
        Type[] options = Arrays.stream(places).mapToObj(types::get).toArray(Type[]::new);
        boolean anyOnDemand = Arrays.stream(options).anyMatch(type -> Double.isFinite(type.onDemandUsd()));
        double[][] usd = new double[2][];
        for (SimilarRuns runs : all) {
            Times times = new Times(runs, Double.isFinite(options[0].spotUsd()));
            if (anyOnDemand || times.stretch[options[0].speed()] < VmPerJob.MOST_SPOT_STRETCH) {
                int kind = times.goesOnSpot(options[0]) ? 1 : 0;
                usd[kind] = usd[kind] == null ? new double[types.size()] : usd[kind];
                for (int i = 0; i < options.length; i++) {
                    usd[kind][places[i]] += times.usd(options[i]);
                }
            }
        }
        if (usd[0] != null) {
            classes.add(
                    inOrder(Arrays.stream(onDemandOrder).filter(fitting::get).toArray(), usd[0]));
        }
        if (usd[1] != null) {
            classes.add(inOrder(places, usd[1]));
        }
    }

    private RunClass inOrder(int[] places, double[] usd) {
        return new RunClass(
                Arrays.stream(places).map(place -> types.get(place).number()).toArray(),
                Arrays.stream(places).mapToDouble(place -> usd[place]).toArray());
    }

    private NavigableMap<Double, BitSet> havingAtLeast(ToDoubleFunction<Candidate> resource) {
        NavigableMap<Double, BitSet> having = new TreeMap<>(Map.of(Double.POSITIVE_INFINITY, new BitSet()));
        for (int place = 0; place < types.size(); place++) {
            having.computeIfAbsent(resource.applyAsDouble(types.get(place).machine()), unused -> new BitSet())
                    .set(place);
        }
        BitSet larger = new BitSet();
        for (BitSet places : having.descendingMap().values()) {
            places.or(larger);
            larger = places;
        }
        return having;
    }

    private static Map<String, Candidate> byName(List<Candidate> candidates) {
        Map<String, Candidate> byName = new LinkedHashMap<>();
        candidates.forEach(candidate -> byName.put(candidate.vm().machine().name(), candidate));
        return byName;
    }

    private static double usdPerSecond(Map<String, Candidate> sold, String name) {
        Candidate candidate = sold.get(name);
        if (candidate == null) {
            return Double.POSITIVE_INFINITY;
        }
        Vm vm = candidate.vm();
        return (vm.usdPerHour() + vm.bootDiskUsdPerHour() + vm.scratchUsdPerHour()) / 3600;
    }

    /** The times of similar runs at each speed. There are far fewer speeds than types. */
    private final class Times {
        private final double[] billed = new double[speeds.length];
        private final double[] stretch = new double[speeds.length];
        private final double[] judgedStretch = new double[speeds.length];

        Times(SimilarRuns runs, boolean onSpot) {
            for (int i = 0; i < speeds.length; i++) {
                billed[i] = runs.billedSeconds(speeds[i], startupSeconds);
                if (onSpot) {
                    stretch[i] = Math.min(
                            VmPerJob.MOST_SPOT_STRETCH, runs.stretch(speeds[i], startupSeconds, interruptions));
                    judgedStretch[i] = runs.judgedStretch(speeds[i], startupSeconds, interruptions);
                }
            }
        }

        boolean goesOnSpot(Type type) {
            return Double.isFinite(type.spotUsd())
                    && (Double.isInfinite(type.onDemandUsd())
                            || type.spotUsd() * judgedStretch[type.speed()] <= type.onDemandUsd());
        }

        double usd(Type type) {
            return billed[type.speed()]
                    * (goesOnSpot(type) ? type.spotUsd() * stretch[type.speed()] : type.onDemandUsd());
        }
    }
}
