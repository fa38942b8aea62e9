package org.liftplan.core.queues.doctor;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.liftplan.core.queues.config.Resources;
import org.liftplan.core.queues.scheduler.FairShares;
import org.liftplan.core.queues.scheduler.QueueCase;
import org.liftplan.core.queues.scheduler.QueueJob;
import org.liftplan.core.queues.scheduler.Settled;
import org.liftplan.core.queues.scheduler.Starvation;

/** The shares that the owner's file gives the competing queues. Every fix is judged by these, so none can win by lowering the bar. */
record Dues(Map<String, Resources> shares) {
    static Dues of(QueueCase setup) {
        return new Dues(FairShares.instantaneous(
                setup.tree(), setup.jobs().stream().map(QueueJob::queue).toList()));
    }

    Resources of(String queue) {
        return shares.getOrDefault(queue, Resources.NONE);
    }

    long lackMib(Settled.Leaf leaf) {
        return Starvation.lackMib(of(leaf.queue()), leaf.used(), leaf.wanted().memoryMib(), leaf.nextMib());
    }

    long lackMib(Settled settled) {
        return settled.queues().stream().mapToLong(this::lackMib).sum();
    }

    /** The one that lacks most first. */
    List<Settled.Leaf> starved(Settled settled) {
        return settled.queues().stream()
                .filter(leaf -> lackMib(leaf) > 0)
                .sorted(Comparator.comparingLong(leaf -> -lackMib(leaf)))
                .toList();
    }

    /** The queues that a remedy is for: the starved ones, or all where nothing comes to rest. */
    List<String> patients(Settled settled) {
        return (settled.stable() ? starved(settled) : settled.queues())
                .stream().map(Settled.Leaf::queue).toList();
    }

    /** The queues above their share, the furthest first. */
    List<Settled.Leaf> holders(Settled settled) {
        return settled.queues().stream()
                .filter(leaf -> excessMib(leaf) > 0)
                .sorted(Comparator.comparingLong(leaf -> -excessMib(leaf)))
                .toList();
    }

    boolean areMetBy(Settled settled) {
        return settled.stable() && lackMib(settled) == 0;
    }

    private long excessMib(Settled.Leaf leaf) {
        return leaf.used().memoryMib() - of(leaf.queue()).memoryMib();
    }
}
