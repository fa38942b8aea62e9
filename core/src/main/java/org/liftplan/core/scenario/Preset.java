package org.liftplan.core.scenario;

import java.util.List;
import java.util.Optional;
import org.liftplan.core.settings.Setting;

/** Common ways to set a cluster up. Each leaves alone what the user has said of their own site, such as what a CPU is. */
public enum Preset {
    BATCH("Google Batch", "A VM of any type for each job, and no servers; Batch has no fee of its own."),
    SLURM_GCP(
            "Slurm on Google Cloud",
            "Cluster Toolkit's defaults on machines matched to the jobs: a node for each job, a few machine types, a controller and a login node."),
    LIFT_AND_SHIFT(
            "Lift and shift", "Nodes that are always on, sized to a target wait, with a controller and a login node.");

    private final String label;
    private final String description;

    Preset(String label, String description) {
        this.label = label;
        this.description = description;
    }

    /** The name on the command line. */
    public String key() {
        return Setting.wordFor(this);
    }

    public String label() {
        return label;
    }

    public String description() {
        return description;
    }

    /** Whether a scenario is for Google Batch, which needs no controller and takes any machine for any job. */
    public static boolean isBatch(Scenario scenario) {
        return scenario.get(Keys.MODE) == Scenario.Mode.VM_PER_JOB
                && scenario.get(Keys.SERVERS).isEmpty()
                && scenario.get(Keys.MOST_TYPES).isEmpty();
    }

    /** The scenario with what Slurm needs and Batch does not: its two servers, and a limit on machine types. */
    public static Scenario onSlurm(Scenario scenario) {
        Scenario served = scenario.withDefault(Keys.SERVERS);
        return scenario.get(Keys.MOST_TYPES).isPresent() ? served : served.withDefault(Keys.MOST_TYPES);
    }

    public Scenario apply(Scenario scenario) {
        return switch (this) {
            case BATCH ->
                scenario.with(Keys.MODE, Scenario.Mode.VM_PER_JOB)
                        .with(Keys.BOOT_DISK_TYPE, Scenario.Disk.PD_BALANCED)
                        .with(Keys.MOST_TYPES, Optional.empty())
                        .withDefault(Keys.TYPES)
                        .with(Keys.SERVERS, List.of());
            case SLURM_GCP ->
                onSlurm(scenario)
                        .with(Keys.MODE, Scenario.Mode.VM_PER_JOB)
                        .with(Keys.IDLE_SECONDS, 300.0)
                        .with(Keys.BOOT_DISK_GIB, 50.0)
                        .with(Keys.BOOT_DISK_TYPE, Scenario.Disk.PD_STANDARD)
                        .with(Keys.RESERVE_MEMORY, true);
            case LIFT_AND_SHIFT ->
                onSlurm(scenario)
                        .with(Keys.PURCHASE, Scenario.Purchase.ON_DEMAND)
                        .withEach(Keys.RULES, rule -> rule.withPurchase(null))
                        .with(Keys.MODE, Scenario.Mode.ALWAYS_ON)
                        .with(Keys.BOOT_DISK_TYPE, Scenario.Disk.PD_BALANCED);
        };
    }
}
