package org.liftplan.core.scenario;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.workload.RunFilter;

/**
 * Every assumption behind one estimate. Build one with {@link ScenarioFormat}, which checks the values; the components
 * grow as the cost model does.
 *
 * @param prices {@code newest}, {@code bundled} or a catalog's date
 * @param repeatsPerMonth how often the history's work comes in a month, for one too short to scale by the clock
 * @param storage null until the user has answered; empty for none
 */
public record Scenario(
        String name,
        String region,
        String prices,
        Map<String, Double> priceOverrides,
        PeriodRule period,
        @Nullable Double repeatsPerMonth,
        RunFilter filter,
        Machines machines,
        Purchase purchase,
        Spot spot,
        List<Rule> rules,
        Placement placement,
        List<Server> servers,
        @Nullable List<Storage> storage,
        Egress egress) {

    public static final String NEWEST_PRICES = "newest";
    public static final String BUNDLED_PRICES = "bundled";

    /** How runs are bought. */
    public enum Purchase {
        ON_DEMAND,
        SPOT
    }

    /** What one Slurm CPU is. */
    public enum Cpu {
        THREAD,
        CORE
    }

    /** Google's network service tiers. */
    public enum Tier {
        PREMIUM,
        STANDARD
    }

    /**
     * How a run's machine is chosen.
     *
     * @param families empty for every x86 family
     * @param speed by family: run time on it is divided by this
     * @param gpus Google's GPU model for a site's GPU type, where {@code *} is every type not listed
     */
    public record Machines(
            List<String> families,
            Cpu cpu,
            boolean reserveMemory,
            double headroomPercent,
            double unknownMemoryGibPerCpu,
            Map<String, Double> speed,
            Map<String, String> gpus) {}

    /**
     * What interruptions cost.
     *
     * @param checkpointMinutes 0 for no checkpoints
     * @param fallback whether a run goes on demand where Spot is expected to cost more
     */
    public record Spot(double interruptionsPerHour, double checkpointMinutes, boolean fallback) {}

    /** Other choices for the runs that it catches. What is null is left to the scenario. */
    public record Rule(
            RunFilter when,
            @Nullable String machine,
            @Nullable List<String> families,
            @Nullable Purchase purchase,
            @Nullable String gpu,
            @Nullable Double speed,
            boolean exclude) {

        /** Stands for no rule: it catches every run and changes nothing. */
        public static final Rule NONE = new Rule(RunFilter.ALL, null, null, null, null, null, false);
    }

    /** What each VM costs beyond its run. */
    public record Placement(double startupSeconds, double idleSeconds, double bootDiskGib) {}

    /** A machine that is always on. */
    public record Server(String name, String machine, double diskGib) {}

    /** Shared data kept in one product. */
    public record Storage(String product, double gib) {}

    /** Traffic out to the internet. */
    public record Egress(double gibPerMonth, Tier tier, String destination) {}
}
