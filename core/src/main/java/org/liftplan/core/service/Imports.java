package org.liftplan.core.service;

import java.nio.file.Path;
import java.time.ZoneId;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import org.liftplan.core.ingest.Ledger;
import org.liftplan.core.ingest.Preview;
import org.liftplan.core.ingest.ReadOptions;
import org.liftplan.core.ingest.formats.HistoryFiles;
import org.liftplan.core.ingest.mapping.ColumnMapping;
import org.liftplan.core.ingest.mapping.MappingFormat;
import org.liftplan.core.ingest.tables.mapping.Headings;
import org.liftplan.core.store.DocumentStore;
import org.liftplan.core.store.WorkloadStore;
import org.liftplan.core.task.Progress;
import org.liftplan.core.task.Refusal;

/** Reads history files, and adds them to stored workloads. */
public record Imports(Liftplan liftplan) {
    private static final int LONGEST_NAME = 150;

    /** The mapping for a file with no header, from the list after sacct's -o or from the whole command. */
    public static ColumnMapping mappingOf(String sacctFields) {
        return Headings.ofFieldList(sacctFields);
    }

    /** Saves the rejected rows as CSV, with their file, line and reason. */
    public static void saveProblems(Ledger ledger, OutputFile file) {
        file.write(out -> ProblemsCsv.write(ledger, out));
    }

    /** How the start of each file would be read. A table that lacks a header, a column or an answer is not refused here. */
    public List<Preview> preview(List<Path> files, ReadOptions options) {
        files.forEach(liftplan.guard()::input);
        return HistoryFiles.preview(files, withSaved(options));
    }

    /** Reads files, or the files of folders. Nothing is stored. */
    public Import read(List<Path> files, ReadOptions options, Progress progress) {
        files.forEach(liftplan.guard()::input);
        return new Import(
                files.stream().map(Path::toString).toList(),
                HistoryFiles.read(files, withSaved(options), progress),
                options.zone());
    }

    /** What was read, as it would be once merged into a workload, which need not exist yet. Nothing is stored. */
    public Import mergedInto(String workload, Import read) {
        String name = checked(workload);
        ZoneId zone = liftplan.workloads()
                .find(name)
                .map(Workloads.Summary::zone)
                .orElse(read.alone().zone());
        return read.into(store().segments(name), store().tally(name), zone);
    }

    /** Stores what was read in a workload, making it if need be. All or nothing. Returns the import as it was merged. */
    public Import save(String workload, Import read, Progress progress) {
        String name = checked(workload);
        Import merged = mergedInto(name, read);
        boolean wasMadeUp = liftplan.workloads()
                .find(name)
                .filter(Workloads.Summary::madeUp)
                .isPresent();
        var header =
                new WorkloadStore.Header(name, merged.alone().zone(), wasMadeUp || Samples.isMadeUp(merged.alone()));
        // The ledger and the notices are needed before the commit, so that running out of memory cannot leave a stored
        // import that was said to fail. Saving leaves a processor idle for them, unless they need the locked store.
        Runnable review = () -> {
            merged.ledger();
            merged.notices();
        };
        if (merged.followsOthers()) {
            review.run();
        } else {
            ForkJoinPool.commonPool().execute(ForkJoinTask.adapt(review));
        }
        // A relative path would not tell a later command, run from elsewhere, which file it must leave alone.
        List<String> files = merged.files().stream()
                .map(file -> Path.of(file).toAbsolutePath().toString())
                .toList();
        liftplan.database().atomically(() -> {
            store().add(header, merged.records(), files, merged::ledger, progress);
            merged.mappings().forEach(mapping -> mappings().put(mapping.signature(), MappingFormat.write(mapping)));
            merged.notices();
            if (!merged.records().yarn().isEmpty()) {
                store().setTally(name, merged.tally());
            }
        });
        return merged;
    }

    private ReadOptions withSaved(ReadOptions options) {
        return liftplan.hasStore()
                ? options.withSaved(mappings().names().stream()
                        .flatMap(name -> mappings().find(name).flatMap(MappingFormat::read).stream())
                        .toList())
                : options;
    }

    private WorkloadStore store() {
        return new WorkloadStore(liftplan.database());
    }

    private DocumentStore mappings() {
        return new DocumentStore(liftplan.database(), "mapping");
    }

    private static String checked(String name) {
        if (name.isBlank() || name.strip().length() > LONGEST_NAME) {
            throw new Refusal("Give the workload a name of 1 to " + LONGEST_NAME + " characters.");
        }
        return name.strip();
    }
}
