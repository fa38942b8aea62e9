package org.liftplan.app.cli;

import java.nio.file.Path;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.ingest.Ledger;
import org.liftplan.core.ingest.ReadOptions;
import org.liftplan.core.service.Import;
import org.liftplan.core.service.Liftplan;
import org.liftplan.core.service.Samples;
import org.liftplan.core.service.Workloads;
import org.liftplan.core.workload.Workload;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A command that works on a history: a stored workload, or files that are read now and not stored. */
abstract class SourceCommand extends Subcommand {
    @Parameters(paramLabel = "FILE", description = "Exports, or folders of them, to read now. Nothing is stored.")
    private List<Path> files = new ArrayList<>();

    @Option(names = "--workload", paramLabel = "NAME", description = "A stored workload, in place of files.")
    private @Nullable String workload;

    @Mixin
    private FileOptions fileOptions = new FileOptions();

    private final List<String> sourceWarnings = new ArrayList<>();

    /** Does the command's work. The history is read when it is asked for. */
    abstract void run(Liftplan liftplan, Supplier<Workload> history);

    @Override
    public final void run() {
        if (files.isEmpty() == (workload == null)) {
            throw wrongUsage("Give either export files or --workload NAME.");
        }
        if (workload != null && fileOptions.anyGiven()) {
            throw wrongUsage(
                    "Options such as --timezone and --columns say how to read files. A stored workload has already been read.");
        }
        try (Liftplan liftplan = open(workload != null)) {
            run(liftplan, () -> read(liftplan));
        }
    }

    /** What went wrong in reading the history, followed by the given warnings. */
    final List<String> withSourceWarnings(List<String> warnings) {
        return Stream.concat(sourceWarnings.stream(), warnings.stream()).toList();
    }

    private Workload read(Liftplan liftplan) {
        Workload history;
        List<Ledger> ledgers;
        if (workload != null) {
            history = liftplan.workloads().open(workload);
            ledgers = liftplan.workloads().imports(workload).stream()
                    .map(Workloads.PastImport::ledger)
                    .toList();
        } else {
            ReadOptions options = fileOptions.toOptions(ZoneId.systemDefault());
            Import read = terminal().withProgress(progress -> liftplan.imports().read(files, options, progress));
            history = read.workload();
            sourceWarnings.addAll(read.notes());
            ledgers = List.of(read.ledger());
        }
        if (Samples.isMadeUp(history)) {
            sourceWarnings.add("This history is the made-up sample lab.");
        }
        ledgers.forEach(ledger -> ledger.shortfall().ifPresent(sourceWarnings::add));
        return history;
    }
}
