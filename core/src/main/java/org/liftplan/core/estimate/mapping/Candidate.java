package org.liftplan.core.estimate.mapping;

import java.util.Comparator;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.pricing.MachineType;
import org.liftplan.pricing.Metered;

/**
 * A VM that a run could get.
 *
 * @param speed how much faster a run is on it than it was on the site's machines, while the run is busy
 * @param cpus how many of Slurm's CPUs it gives a job
 * @param memoryMib how much memory it gives a job
 */
public record Candidate(Vm vm, double speed, int cpus, double memoryMib) {

    /** Prices that differ only by the rounding of a sum are a tie, which goes to the first name. */
    public static final Comparator<Candidate> CHEAPEST_FIRST = Comparator.<Candidate>comparingLong(
                    candidate -> Math.round(candidate.usdPerHourOfWork() * 1e9))
            .thenComparing(candidate -> candidate.vm.machine().name())
            .thenComparingDouble(candidate -> candidate.vm.gpus());

    public static Candidate of(Vm vm, double speed, Scenario.Machines settings) {
        return new Candidate(
                vm, speed, cpus(vm.machine(), settings), usableMib(vm.machine().memoryGib(), settings));
    }

    /** How much more the same work costs on this VM than on another, as a share of the other's cost. */
    public double extraCostOver(Candidate other) {
        return usdPerHourOfWork() / other.usdPerHourOfWork() - 1;
    }

    private double usdPerHourOfWork() {
        return vm.usdPerHour() / speed;
    }

    static int cpus(MachineType machine, Scenario.Machines settings) {
        return settings.cpu() == Scenario.Cpu.CORE ? machine.vcpus() / machine.threadsPerCore() : machine.vcpus();
    }

    /** Slurm on Google Cloud keeps back 400 MiB, and 30 MiB for each whole GiB. */
    static double usableMib(double memoryGib, Scenario.Machines settings) {
        return memoryGib * 1024 - (settings.reserveMemory() ? 400 + 30 * Math.floor(memoryGib) : 0);
    }

    /** The part of the VM's price that a job takes, each resource at its own rate. Bundled SSD goes with the CPUs. */
    public double shareOfPrice(int jobCpus, double jobMemoryMib, int jobGpus) {
        double usd = 0;
        for (Metered part : vm.hour()) {
            double share = switch (part.rate().unit()) {
                case GIB_HOUR -> Math.min(1, jobMemoryMib / memoryMib);
                case GPU_HOUR -> jobGpus / vm.gpus();
                default -> (double) jobCpus / cpus;
            };
            usd += share * part.usd();
        }
        return vm.usdPerHour() == 0 ? (double) jobCpus / cpus : usd / vm.usdPerHour();
    }

    public boolean fits(Needs needs) {
        return cpus >= needs.cpus() && memoryMib >= needs.memoryMib() && vm.gpus() >= needs.gpus();
    }
}
