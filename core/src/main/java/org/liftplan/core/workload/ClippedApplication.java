package org.liftplan.core.workload;

import java.util.List;
import java.util.function.ToDoubleFunction;
import org.liftplan.core.workload.yarn.Application;
import org.liftplan.core.workload.yarn.Container;
import org.liftplan.core.workload.yarn.Containers;
import org.liftplan.core.workload.yarn.Footprint;
import org.liftplan.core.workload.yarn.SparkAttempt;

/** The part of an application that lies in a span. The parts of neighbouring spans add up to the whole. */
final class ClippedApplication {
    private final long from;
    private final long to;

    private ClippedApplication(Span span) {
        from = span.from() * 1000;
        to = span.to() * 1000;
    }

    /** One without dates cannot be placed, and stays whole. */
    static List<Application> within(List<Application> applications, Span span) {
        ClippedApplication edges = new ClippedApplication(span);
        return applications.stream()
                .filter(edges::touches)
                .map(application -> of(application, span))
                .toList();
    }

    static Application of(Application whole, Span span) {
        ClippedApplication edges = new ClippedApplication(span);
        return !YarnUsage.isDated(whole) || (Footprint.startOf(whole) >= edges.from && whole.endMillis() <= edges.to)
                ? whole
                : edges.cut(whole);
    }

    private boolean touches(Application application) {
        long start = Footprint.startOf(application);
        return start == Application.UNKNOWN
                || (start < to
                        && (start >= from
                                || application.endMillis() > from
                                || application.endMillis() == Application.UNKNOWN));
    }

    private Application cut(Application whole) {
        Application.Booked booked = whole.booked();
        List<Footprint.Stretch> held = Footprint.of(whole).stretches();
        // Preemptions are not dated in every source, so they stay with the part that holds the start.
        boolean holdsStart = Footprint.startOf(whole) >= from;
        return new Application(
                whole.id(),
                whole.source(),
                whole.name(),
                whole.user(),
                whole.queue(),
                whole.type(),
                whole.stage(),
                whole.outcome(),
                whole.submitMillis(),
                clamp(Footprint.startOf(whole)),
                clamp(whole.endMillis()),
                booked == null
                        ? null
                        : new Application.Booked(
                                booked.source(),
                                part(booked.memoryMibSeconds(), held, Footprint.Stretch::memoryMib),
                                part(booked.vcoreSeconds(), held, Footprint.Stretch::vcores)),
                holdsStart ? whole.preemptedContainers() : Math.min(0, whole.preemptedContainers()),
                Containers.of(whole.containers().stream()
                        .map(one -> new Container(
                                one.attempt(),
                                one.number(),
                                clamp(one.startMillis()),
                                clamp(one.endMillis()),
                                one.memoryMib(),
                                one.vcores(),
                                one.master(),
                                one.preempted()))
                        .filter(one -> one.startMillis() != one.endMillis())
                        .toList()),
                whole.waits().stream().filter(time -> time >= from && time < to).toList(),
                whole.spark().stream().map(this::cut).toList());
    }

    /** Tasks are taken to be spread evenly over their executors' time. */
    private SparkAttempt cut(SparkAttempt whole) {
        List<Footprint.Stretch> cores = whole.executors().stream()
                .map(one -> new Footprint.Stretch(one.startMillis(), one.endMillis(), 0, one.cores(), false))
                .toList();
        return new SparkAttempt(
                whole.attempt(),
                whole.sparkVersion(),
                whole.scalaVersion(),
                whole.finished(),
                clamp(whole.startMillis()),
                clamp(whole.lastMillis()),
                whole.settings(),
                whole.executors().stream()
                        .map(one -> new SparkAttempt.Executor(
                                clamp(one.startMillis()), clamp(one.endMillis()), one.cores(), one.preempted()))
                        .filter(one -> one.startMillis() < one.endMillis())
                        .toList(),
                part(whole.tasks(), cores, Footprint.Stretch::vcores),
                part(whole.taskMillis(), cores, Footprint.Stretch::vcores));
    }

    private long part(long total, List<Footprint.Stretch> held, ToDoubleFunction<Footprint.Stretch> amount) {
        double all = heldBy(Long.MAX_VALUE, held, amount);
        return total <= 0 || all == 0
                ? Math.min(0, total)
                : Math.round((double) total * heldBy(to, held, amount) / all)
                        - Math.round((double) total * heldBy(from, held, amount) / all);
    }

    private static double heldBy(long time, List<Footprint.Stretch> held, ToDoubleFunction<Footprint.Stretch> amount) {
        return held.stream()
                .mapToDouble(one -> amount.applyAsDouble(one)
                        * (double) Math.max(0, Math.min(time, one.endMillis()) - one.startMillis()))
                .sum();
    }

    private long clamp(long millis) {
        return millis == Application.UNKNOWN ? millis : Math.max(from, Math.min(to, millis));
    }
}
