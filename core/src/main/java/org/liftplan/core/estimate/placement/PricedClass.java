package org.liftplan.core.estimate.placement;

import java.util.ArrayList;
import java.util.List;
import org.liftplan.core.estimate.placement.SimilarRuns.Times;
import org.liftplan.core.estimate.placement.TypeMarket.Offering;
import org.liftplan.core.estimate.types.FallbackClass;
import org.liftplan.core.estimate.types.RunClass;

/** The runs that fit the same machine types, and what they cost on them, in the two forms that the search takes. */
final class PricedClass {
    private final List<Offering> spotFirst;
    private final List<Offering> onDemandFirst;
    private final List<Times> runs;

    /** Both lists have every type that fits: the cheapest for the work first, and those not sold that way last. */
    PricedClass(List<Offering> spotFirst, List<Offering> onDemandFirst, List<Times> runs) {
        this.spotFirst = spotFirst;
        this.onDemandFirst = onDemandFirst;
        // Runs that would never finish get no price. The set still holds them, so that they are listed for that reason.
        this.runs = runs.stream()
                .filter(times -> onDemandFirst.get(0).isSoldOnDemand()
                        || times.stretch()[spotFirst.get(0).speed()] < VmPerJob.MOST_SPOT_STRETCH)
                .toList();
    }

    boolean fallsBack() {
        return spotFirst.get(0).isSoldOnSpot() && onDemandFirst.get(0).isSoldOnDemand();
    }

    /**
     * As though a run took one type, and only then chose how to buy it, which is so unless it {@link #fallsBack}. Those that
     * would stay on the first Spot machine try the types in Spot's order, and the others are a class of their own.
     */
    List<RunClass> onOneMachine() {
        Offering first = spotFirst.get(0);
        List<Times> staying = new ArrayList<>();
        List<Times> others = new ArrayList<>();
        runs.forEach(times -> (goesOnSpot(times, first, first) ? staying : others).add(times));
        if (staying.isEmpty() || others.isEmpty()) {
            return List.of(onOneMachine(staying.isEmpty() ? onDemandFirst : spotFirst, runs));
        }
        return List.of(onOneMachine(spotFirst, staying), onOneMachine(onDemandFirst, others));
    }

    /** As placement really chooses: between the set's first type on Spot and its first on demand. */
    FallbackClass onPairs(int machines) {
        return new FallbackClass(
                machines,
                spotFirst.stream()
                        .filter(Offering::isSoldOnSpot)
                        .mapToInt(Offering::number)
                        .toArray(),
                onDemandFirst.stream()
                        .filter(Offering::isSoldOnDemand)
                        .mapToInt(Offering::number)
                        .toArray(),
                (spotPlace, onDemandPlace) -> {
                    // A type that is not sold one way loses that way, so the one that there is can stand for both.
                    Offering spot = spotPlace == FallbackClass.NONE
                            ? onDemandFirst.get(onDemandPlace)
                            : spotFirst.get(spotPlace);
                    return usd(
                            runs, spot, onDemandPlace == FallbackClass.NONE ? spot : onDemandFirst.get(onDemandPlace));
                });
    }

    private static RunClass onOneMachine(List<Offering> order, List<Times> runs) {
        return new RunClass(
                order.stream().mapToInt(Offering::number).toArray(),
                order.stream().mapToDouble(type -> usd(runs, type, type)).toArray());
    }

    private static double usd(List<Times> runs, Offering spot, Offering onDemand) {
        double usd = 0;
        for (Times times : runs) {
            usd += goesOnSpot(times, spot, onDemand)
                    ? spot.spotUsd() * times.billed()[spot.speed()] * times.stretch()[spot.speed()]
                    : onDemand.onDemandUsd() * times.billed()[onDemand.speed()];
        }
        return usd;
    }

    private static boolean goesOnSpot(Times times, Offering spot, Offering onDemand) {
        return spot.isSoldOnSpot()
                && (!onDemand.isSoldOnDemand()
                        || spot.spotUsd() * times.judgedOnSpot()[spot.speed()]
                                <= onDemand.onDemandUsd() * times.judged()[onDemand.speed()]);
    }
}
