package org.liftplan.core.service;

import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.liftplan.core.ingest.Ledger;
import org.liftplan.core.store.WorkloadStore;
import org.liftplan.core.task.Refusal;
import org.liftplan.core.workload.Workload;
import org.liftplan.core.workload.columns.Segment;

/** The stored workloads. */
public final class Workloads {
    private final WorkloadStore store;

    /**
     * A stored workload, without its jobs.
     *
     * @param madeUp whether any of it is from a sample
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

    /** Takes one import out of a workload. Returns whether the workload is still there: its only import takes it along. */
    public boolean undo(String name, long importId) {
        List<Long> ids = imports(name).stream().map(PastImport::id).toList();
        if (!ids.contains(importId)) {
            throw new Refusal("The workload \"" + name + "\" has no import " + importId + ". Its imports are: "
                    + ids.stream().map(String::valueOf).collect(Collectors.joining(", ")) + ".");
        }
        Summary summary = summary(name);
        if (ids.size() == 1) {
            store.delete(summary.name());
            return false;
        }
        List<Segment> rest = new ArrayList<>(store.segments(summary.name()));
        rest.remove(ids.indexOf(importId));
        boolean madeUp = summary.madeUp() && Samples.isMadeUp(Workload.of(rest, summary.zone()));
        store.dropImport(new WorkloadStore.Header(summary.name(), summary.zone(), madeUp), importId);
        return true;
    }

    public void delete(String name) {
        store.delete(summary(name).name());
    }

    /** The wanted name, with a number after it if a workload already has it. */
    public String freeName(String wanted) {
        return Names.free(wanted, list().stream().map(Summary::name).toList());
    }
}
