package org.liftplan.app.cli;

import java.nio.file.Path;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import org.liftplan.core.ingest.Ledger;
import org.liftplan.core.service.Import;
import org.liftplan.core.service.Imports;
import org.liftplan.core.service.Liftplan;
import org.liftplan.core.service.Workloads;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "import",
        description = "Read sacct exports into a stored workload. Runs that it already has are not counted twice.")
final class ImportCommand extends Subcommand {
    @Parameters(paramLabel = "FILE", arity = "1..*", description = "Exports, or folders of them.")
    private List<Path> files = new ArrayList<>();

    @Option(names = "--workload", required = true, paramLabel = "NAME", description = "The workload to make or add to.")
    private String workload = "";

    @Mixin
    private FileOptions fileOptions = new FileOptions();

    @Override
    public void run() {
        Terminal terminal = terminal();
        try (Liftplan liftplan = openStore()) {
            ZoneId zone = liftplan.workloads()
                    .find(workload)
                    .map(Workloads.Summary::zone)
                    .orElseGet(ZoneId::systemDefault);
            Imports imports = liftplan.imports();
            Import saved = terminal.withProgress(progress ->
                    imports.save(workload, imports.read(files, fileOptions.toOptions(zone), progress), progress));
            Ledger ledger = saved.ledger();
            List<String> warnings = saved.workload().shortcomings();
            terminal.result(
                    () -> LedgerOutput.addTo(JsonObject.of("workload", workload), ledger)
                            .put("warnings", warnings),
                    () -> {
                        terminal.line("Imported into \"" + workload + "\".\n");
                        LedgerOutput.print(terminal, ledger);
                    });
            warnings.forEach(terminal::warn);
        }
    }
}
