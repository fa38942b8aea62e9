package org.liftplan.core.estimate.placement;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.liftplan.core.estimate.mapping.Candidate;
import org.liftplan.core.estimate.mapping.Needs;
import org.liftplan.core.scenario.Keys;
import org.liftplan.core.scenario.Scenario;

/** The machine types that compete for the runs of one rule, and those runs, in classes by the types that fit them. */
final class TypeMarket {
    /** For shapes with GPUs, and for those that no type holds, which placement lists. */
    static final int NO_CLASS = -1;

    private final int number;
    private final double startupSeconds;
    private final Scenario.Spot interruptions;

    /** The types in the order in which a run on Spot tries them, with those that are only sold on demand last. */
    private final List<Offering> types = new ArrayList<>();

    private final int[] spotOrder;
    private final int[] onDemandOrder;
    private final double[] speeds;

    private final boolean sellsSpot;

    /** By the number of a class: the places of the types that fit it, and its runs. */
    private final List<BitSet> fitting;

    private final List<List<SimilarRuns>> runs = new ArrayList<>();
    private final int[] classByShape;

    /**
     * A price is for a second of the VM and its disks, and is infinite where the type cannot be bought that way.
     *
     * @param number as the search knows the type
     * @param speed its place in {@link #speeds}
     */
    record Offering(Candidate machine, int number, int speed, double onDemandUsd, double spotUsd) {
        boolean isSoldOnDemand() {
            return Double.isFinite(onDemandUsd);
        }

        boolean isSoldOnSpot() {
            return Double.isFinite(spotUsd);
        }
    }

    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    record Classes(List<BitSet> fitting, int[] byShape) {}

    /**
     * Each list of candidates has the cheapest for the work first, and is empty where the runs may not be bought that way.
     *
     * @param shapes the needs of each of the history's shapes; empty for those with GPUs
     * @param known by the order of their types, the classes of earlier markets
     */
    TypeMarket(
            int number,
            Scenario scenario,
            List<Candidate> onDemand,
            List<Candidate> spot,
            List<Optional<Needs>> shapes,
            Map<List<String>, Classes> known,
            ToIntFunction<String> numbers) {
        this.number = number;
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
            types.add(new Offering(
                    machine,
                    numbers.applyAsInt(name),
                    Arrays.binarySearch(speeds, machine.speed()),
                    usdPerSecond(onDemandByName, name),
                    usdPerSecond(spotByName, name)));
        });
        spotOrder = IntStream.range(0, types.size()).toArray();
        onDemandOrder = IntStream.concat(
                        onDemandByName.keySet().stream().mapToInt(places::get), IntStream.range(0, types.size()))
                .distinct()
                .toArray();
        sellsSpot = !spot.isEmpty();
        Classes classes = known.computeIfAbsent(
                types.stream().map(type -> type.machine().vm().machine().name()).toList(), order -> classify(shapes));
        fitting = classes.fitting();
        classByShape = classes.byShape();
        fitting.forEach(unused -> runs.add(new ArrayList<>()));
    }

    boolean sellsSpot() {
        return sellsSpot;
    }

    double highestSpeed() {
        return speeds[speeds.length - 1];
    }

    int number() {
        return number;
    }

    int classOf(int shape) {
        return classByShape[shape];
    }

    /** Adds an empty sum to a class. */
    SimilarRuns newSum(int ofClass) {
        SimilarRuns sum = new SimilarRuns();
        runs.get(ofClass).add(sum);
        return sum;
    }

    /** The classes that have runs. */
    Stream<PricedClass> classes() {
        return IntStream.range(0, runs.size())
                .filter(each -> !runs.get(each).isEmpty())
                .mapToObj(each -> new PricedClass(
                        among(fitting.get(each), spotOrder),
                        among(fitting.get(each), onDemandOrder),
                        runs.get(each).stream()
                                .map(similar -> similar.times(speeds, startupSeconds, interruptions))
                                .toList()));
    }

    private List<Offering> among(BitSet places, int[] order) {
        List<Offering> among = new ArrayList<>(places.cardinality());
        for (int place : order) {
            if (places.get(place)) {
                among.add(types.get(place));
            }
        }
        return among;
    }

    private Classes classify(List<Optional<Needs>> shapes) {
        NavigableMap<Double, BitSet> byCpus = havingAtLeast(Candidate::cpus);
        NavigableMap<Double, BitSet> byMemory = havingAtLeast(Candidate::memoryMib);
        Map<BitSet, Integer> numbers = new HashMap<>(Map.of(new BitSet(), NO_CLASS));
        List<BitSet> distinct = new ArrayList<>();
        int[] byShape = new int[shapes.size()];
        for (int shape = 0; shape < byShape.length; shape++) {
            BitSet places = new BitSet();
            shapes.get(shape).ifPresent(needs -> {
                places.or(byCpus.ceilingEntry((double) needs.cpus()).getValue());
                places.and(byMemory.ceilingEntry(needs.memoryMib()).getValue());
            });
            byShape[shape] = numbers.computeIfAbsent(places, unused -> {
                distinct.add(places);
                return distinct.size() - 1;
            });
        }
        return new Classes(distinct, byShape);
    }

    /** By an amount of CPUs or memory, the places of the types that have at least as much. */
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
        return candidate.vm().usdPerHourWithDisks() / 3600;
    }
}
