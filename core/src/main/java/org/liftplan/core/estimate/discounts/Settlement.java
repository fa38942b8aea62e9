package org.liftplan.core.estimate.discounts;

import java.time.Instant;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.estimate.demand.Holding;
import org.liftplan.core.estimate.demand.Timeline;
import org.liftplan.core.workload.Slices;

/** Runs the meters' usage through their outlets, and stops the clock where a slice, a billing month or the cover ends. */
final class Settlement implements Timeline.Watcher {
    private final Slices slices;
    private final List<Allowance> allowances;
    private final List<ToDoubleFunction<Holding>> quantities = new ArrayList<>();
    private final List<Outlet> outlets = new ArrayList<>();
    private final Map<Claim, double[]> covered = new LinkedHashMap<>();
    private final List<SustainedMeter> sustained = new ArrayList<>();
    private double coverEnds;
    private int slice;
    private YearMonth month;
    private double nextStop;
    private double now;

    Settlement(Slices slices, List<Allowance> allowances, long coveredUntil) {
        this.slices = slices;
        this.allowances = allowances;
        coverEnds = (double) coveredUntil;
        month = YearMonth.from(Instant.ofEpochSecond(slices.span(0).from()).atZone(Timeline.BILLING_ZONE));
    }

    void add(Meter meter, List<Claim> claims, @Nullable SustainedMeter rest) {
        if (rest != null || !claims.isEmpty()) {
            quantities.add(meter::quantityIn);
            outlets.add(Allowance.chain(claims, rest == null ? Outlet.NONE : rest));
            claims.forEach(claim -> covered.put(claim, new double[slices.size()]));
            Optional.ofNullable(rest).ifPresent(sustained::add);
        }
    }

    void run(Timeline timeline) {
        allowances.forEach(Allowance::begin);
        planNextStop();
        timeline.follow(quantities, this);
        addUp(now);
        sustained.forEach(meter -> meter.endMonth(now, month));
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
        outlets.get(meter).use(time, level);
    }

    private void stop(double time) {
        addUp(time);
        if (time == monthEnds()) {
            sustained.forEach(meter -> meter.endMonth(time, month));
            month = month.plusMonths(1);
        }
        if (time == coverEnds) {
            allowances.forEach(allowance -> allowance.end(time));
            coverEnds = Double.POSITIVE_INFINITY;
        }
        slice += time == sliceEnds() ? 1 : 0;
        planNextStop();
    }

    private void addUp(double time) {
        covered.forEach((claim, hours) -> hours[slice] += claim.covered().take(time));
        sustained.forEach(meter -> meter.addUp(time, slice));
    }

    private void planNextStop() {
        nextStop = Math.min(coverEnds, Math.min(monthEnds(), sliceEnds()));
    }

    private double monthEnds() {
        return (double)
                month.plusMonths(1).atDay(1).atStartOfDay(Timeline.BILLING_ZONE).toEpochSecond();
    }

    /** What runs on past the period stays in its last slice. */
    private double sliceEnds() {
        return slice == slices.size() - 1
                ? Double.POSITIVE_INFINITY
                : (double) slices.span(slice).to();
    }
}
