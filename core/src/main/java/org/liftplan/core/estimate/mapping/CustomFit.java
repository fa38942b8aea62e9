package org.liftplan.core.estimate.mapping;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.pricing.CustomShapes;
import org.liftplan.pricing.Lineup;
import org.liftplan.pricing.MachineType;

/** The custom shapes that just hold a node's needs. */
final class CustomFit {
    private CustomFit() {}

    /** For each family, the fewest vCPUs that will do, and more of them for as long as that saves extended memory. */
    static List<MachineType> machines(Lineup lineup, Needs needs, Scenario.Machines settings) {
        List<MachineType> machines = new ArrayList<>();
        int leastMib = roundUp(needs.memoryMib());
        while (Candidate.usableMib(leastMib / 1024.0, settings) < needs.memoryMib()) {
            leastMib += CustomShapes.STEP_MIB;
        }
        for (String family : lineup.customFamilies()) {
            CustomShapes shapes = Objects.requireNonNull(lineup.terms(family).custom());
            for (int vcpus : shapes.vcpus()) {
                int mib = Math.max(leastMib, roundUp(vcpus * shapes.minGibPerVcpu() * 1024));
                Optional<MachineType> machine = vcpus < needs.cpus()
                        ? Optional.empty()
                        : lineup.custom(family, vcpus, mib)
                                .filter(made -> Candidate.cpus(made, settings) >= needs.cpus());
                machine.ifPresent(machines::add);
                if (machine.isPresent() && shapes.extendedGib(vcpus, mib / 1024.0) == 0) {
                    break;
                }
            }
        }
        return machines;
    }

    private static int roundUp(double mib) {
        return (int) (Math.ceil(Math.min(mib, 1e9) / CustomShapes.STEP_MIB) * CustomShapes.STEP_MIB);
    }
}
