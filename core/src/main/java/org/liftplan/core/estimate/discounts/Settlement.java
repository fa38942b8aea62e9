package org.liftplan.core.estimate.discounts;

import java.time.Instant;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import org.liftplan.core.estimate.demand.Holding;
import org.liftplan.core.estimate.demand.Timeline;
import org.liftplan.core.workload.Slices;

/** Runs the meters' usage through their sinks, and stops the clock where a slice, a billing month or the cover ends. With a flexible commitment it also stops every hour. */
final class Settlement implements Timeline.Watcher {
    private final Slices slices;
    private final List<Allowance> allowances;
    private final List<ToDoubleFunction<Holding>> quantities = new ArrayList<>();
    private final List<UsageSink> sinks = new ArrayList<>();
    private final Map<Claim, double[]> covered = new LinkedHashMap<>();
    private final List<SustainedMeter> sustained = new ArrayList<>();
    private final FlexibleCover flexible;
    private final CommittableDemand demand;
    private double lastStop;
    private double coverEnds;
    private int slice;
    private YearMonth month;
    private double monthEnds;
    /** When the slice, the billing month or the cover next ends. */
    private double nextBoundary;

    private double nextStop;
    private double now;

    Settlement(Slices slices, List<Allowance> allowances, FlexibleCover flexible, CommittableDemand demand) {
        this.slices = slices;
        this.allowances = allowances;
        this.flexible = flexible;
        this.demand = demand;
        coverEnds = (double) demand.coveredUntil();
        lastStop = (double) slices.span(0).from();
        begin(YearMonth.from(Instant.ofEpochSecond(slices.span(0).from()).atZone(Timeline.BILLING_ZONE)));
    }

    /** A meter's usage passes through its claims on resource commitments, and what is left of it reaches {@code rest}. */
    void add(Meter meter, List<Claim> claims, UsageSink rest) {
        if (rest != UsageSink.NONE || !claims.isEmpty()) {
            quantities.add(meter::quantityIn);
            sinks.add(Allowance.chain(claims, rest));
            claims.forEach(claim -> covered.put(claim, new double[slices.size()]));
        }
    }

    void add(SustainedMeter meter) {
        sustained.add(meter);
    }

    void run() {
        allowances.forEach(Allowance::begin);
        planNextBoundary();
        planNextStop();
        demand.timeline().follow(quantities, this);
        if (!flexible.isEmpty()) {
            now = nextStop;
            stop(now);
        }
        addUp(now);
        sustained.forEach(meter -> meter.endMonth(now, demand.hoursToEarn(month)));
    }

    /** For each slice. */
    double[] coveredUnitHours(Claim claim) {
        return Objects.requireNonNull(covered.get(claim));
    }

    @Override
    public void level(int meter, double time, double level) {
        while (time >= nextStop) {
            stop(nextStop);
        }
        now = time;
        sinks.get(meter).use(time, level);
    }

    private void stop(double time) {
        flexible.settle(lastStop, time, time <= (double) demand.coveredUntil() ? (time - lastStop) / 3600 : 0, slice);
        lastStop = time;
        if (time >= nextBoundary) {
            crossBoundary(time);
        }
        planNextStop();
    }

    private void crossBoundary(double time) {
        addUp(time);
        if (time == monthEnds) {
            sustained.forEach(meter -> meter.endMonth(time, demand.hoursToEarn(month)));
            begin(month.plusMonths(1));
        }
        if (time == coverEnds) {
            allowances.forEach(allowance -> allowance.end(time));
            coverEnds = Double.POSITIVE_INFINITY;
        }
        slice += time == sliceEnds() ? 1 : 0;
        planNextBoundary();
    }

    private void planNextBoundary() {
        nextBoundary = Math.min(coverEnds, Math.min(monthEnds, sliceEnds()));
    }

    private void addUp(double time) {
        covered.forEach((claim, hours) -> hours[slice] += claim.covered().take(time));
        sustained.forEach(meter -> meter.addUp(time, slice));
    }

    private void planNextStop() {
        nextStop = flexible.isEmpty() ? nextBoundary : Math.min(nextBoundary, demand.endOfHour(lastStop));
    }

    private void begin(YearMonth next) {
        month = next;
        monthEnds = (double) SustainedUse.spanOf(next).to();
    }

    /** What runs on past the period stays in its last slice. */
    private double sliceEnds() {
        return slice == slices.size() - 1
                ? Double.POSITIVE_INFINITY
                : (double) slices.span(slice).to();
    }
}
