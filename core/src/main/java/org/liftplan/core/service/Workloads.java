package org.liftplan.core.service;

import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import org.liftplan.core.ingest.Ledger;
import org.liftplan.core.store.WorkloadStore;
import org.liftplan.core.workload.Workload;

/** The stored workloads. */
public final class Workloads {
    private final WorkloadStore store;

    /**
     * A stored workload, without its jobs.
     *
     * @param madeUp whether it holds the sample lab
     */
    public record Summary(String name, ZoneId zone, boolean madeUp) {}

    /** One import of a workload, with its ledger as it was at the time. */
    public record PastImport(long id, Instant importedAt, List<String> files, Ledger ledger) {}

    Workloads(WorkloadStore store) {
        this.store = store;
    }

    public List<Summary> list() {
        return store.headers().stream()
                .map(header -> new Summary(header.name(), header.zone(), header.madeUp()))
                .toList();
    }

    public Optional<Summary> find(String name) {
        return list().stream()
                .filter(summary -> summary.name().equals(name.strip()))
                .findFirst();
    }

    public Summary summary(String name) {
        return find(name)
                .orElseThrow(() -> Names.missing(
                        "workload", name, list().stream().map(Summary::name).toList()));
    }

    /** The workload reads its columns as they are needed, so it can be used only while Liftplan is open. */
    public Workload open(String name) {
        Summary summary = summary(name);
        return Workload.of(store.segments(summary.name()), summary.zone());
    }

    /** The oldest first. */
    public List<PastImport> imports(String name) {
        return store.imports(summary(name).name()).stream()
                .map(past -> new PastImport(past.id(), past.importedAt(), past.files(), past.ledger()))
                .toList();
    }

    public void delete(String name) {
        store.delete(summary(name).name());
    }

    /** The wanted name, with a number after it if a workload already has it. */
    public String freeName(String wanted) {
        return Names.free(wanted, list().stream().map(Summary::name).toList());
    }
}
