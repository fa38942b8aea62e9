package org.liftplan.core.estimate.mapping;

import java.util.Comparator;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.pricing.MachineType;

/**
 * A VM that a run could get.
 *
 * @param speed run time on it is divided by this
 * @param cpus how many of Slurm's CPUs it gives a job
 * @param memoryMib how much memory it gives a job
 */
public record Candidate(Vm vm, double speed, int cpus, double memoryMib) {

    /** Prices that differ only by the rounding of a sum are a tie, which goes to the first name. */
    static final Comparator<Candidate> CHEAPEST_FIRST = Comparator.<Candidate>comparingLong(
                    c -> Math.round(c.vm.usdPerHour() / c.speed * 1e9))
            .thenComparing(candidate -> candidate.vm.machine().name())
            .thenComparingDouble(candidate -> candidate.vm.gpus());

    /** Slurm on Google Cloud keeps back 400 MiB, and 30 MiB for each whole GiB. */
    static Candidate of(Vm vm, double speed, Scenario.Machines settings) {
        MachineType machine = vm.machine();
        int cpus = settings.cpu() == Scenario.Cpu.CORE ? machine.vcpus() / machine.threadsPerCore() : machine.vcpus();
        double reserved = settings.reserveMemory() ? 400 + 30 * Math.floor(machine.memoryGib()) : 0;
        return new Candidate(vm, speed, cpus, machine.memoryGib() * 1024 - reserved);
    }

    boolean fits(Needs needs) {
        return cpus >= needs.cpus() && memoryMib >= needs.memoryMib() && vm.gpus() >= needs.gpus();
    }
}
