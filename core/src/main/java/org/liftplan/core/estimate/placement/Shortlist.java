package org.liftplan.core.estimate.placement;

import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.liftplan.core.estimate.mapping.Candidate;
import org.liftplan.core.estimate.mapping.Needs;

/** Picks the few machines that are worth replaying a pool on. */
final class Shortlist {
    private static final int LENGTH = 3;

    private Shortlist() {}

    /** The seconds are those of each shape, over all its nodes; {@code busySeconds} is how long any node is up. */
    static List<Candidate> of(List<Candidate> fitting, Map<Needs, Double> nodeSeconds, double busySeconds) {
        IdentityHashMap<Candidate, Double> usd = new IdentityHashMap<>();
        fitting.forEach(machine -> usd.put(
                machine,
                packedSeconds(machine, nodeSeconds, busySeconds)
                        / machine.speed()
                        * (machine.vm().usdPerHour() + machine.vm().bootDiskUsdPerHour())));
        return fitting.stream()
                .sorted(Comparator.comparingDouble(machine -> usd.getOrDefault(machine, 0.0)))
                .limit(LENGTH)
                .toList();
    }

    /** Each shape packed with its own kind, and a last node that is half empty while any is up. */
    private static double packedSeconds(Candidate machine, Map<Needs, Double> nodeSeconds, double busySeconds) {
        double packed = 0;
        double alone = 0;
        for (Map.Entry<Needs, Double> shape : nodeSeconds.entrySet()) {
            Needs needs = shape.getKey();
            double each = Math.min(
                    (double) machine.cpus() / needs.cpus(), machine.memoryMib() / Math.max(1, needs.memoryMib()));
            double byGpus = needs.gpus() == 0 ? each : machine.vm().gpus() / needs.gpus();
            packed += shape.getValue() / Math.floor(Math.min(each, byGpus));
            alone += shape.getValue();
        }
        return alone == 0 ? 1 : Math.max(busySeconds, packed + busySeconds * (1 - packed / alone) / 2);
    }
}
