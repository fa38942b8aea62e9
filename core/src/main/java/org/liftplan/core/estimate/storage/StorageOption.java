package org.liftplan.core.estimate.storage;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.scenario.Keys;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.pricing.Throughput;

/**
 * One way to keep the data of one of a scenario's storage entries.
 *
 * @param index the place of that entry in the scenario's list
 * @param entry what it would become
 * @param limits what the instances give together; null unless Google publishes it for their size
 * @param monthlyUsd before any negotiated discount, and without the entry's backup
 * @param chosen whether it is what the scenario has
 */
public record StorageOption(
        int index,
        Scenario.Storage entry,
        List<Long> instancesGib,
        @Nullable Throughput limits,
        double monthlyUsd,
        Fit fit,
        boolean chosen) {

    /** How an option meets the jobs' demand. */
    public enum Fit {
        SERVES,
        /** It holds the data, and nothing tells how fast it must be. */
        DEMAND_UNKNOWN,
        /** It is not too slow, but Cluster Toolkit's modules cannot create it. */
        SET_UP_BY_HAND,
        TOO_SLOW,
        /** A disk or a bucket, which many machines cannot share as one POSIX file system. */
        NO_FILE_SYSTEM
    }

    public Scenario applyTo(Scenario scenario) {
        List<Scenario.Storage> entries = new ArrayList<>(scenario.givenStorage());
        entries.set(index, entry);
        return scenario.with(Keys.STORAGE, Optional.of(entries));
    }
}
