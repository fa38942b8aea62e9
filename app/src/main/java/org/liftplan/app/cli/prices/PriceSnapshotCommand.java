package org.liftplan.app.cli.prices;

import java.nio.file.Path;
import java.util.Map;
import org.liftplan.app.cli.json.Json;
import org.liftplan.app.cli.json.PricesJson;
import org.liftplan.app.cli.kit.OutputOptions;
import org.liftplan.app.cli.kit.Subcommand;
import org.liftplan.app.cli.kit.Terminal;
import org.liftplan.core.service.Liftplan;
import org.liftplan.core.service.PriceUpdates;
import org.liftplan.core.service.ReleaseSnapshot;
import org.liftplan.pricing.CatalogChanges;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "snapshot", description = "For a release: write the bundled catalog's tables with today's prices.")
final class PriceSnapshotCommand extends Subcommand {
    @Mixin
    private PriceSourceOptions source = new PriceSourceOptions();

    @Option(names = "--out", required = true, paramLabel = "DIR", description = "The snapshot's folder.")
    private Path folder = Path.of("");

    @Mixin
    private OutputOptions outputs = new OutputOptions();

    @Override
    public void run() {
        PriceUpdates.Source from = source.resolve(this);
        try (Liftplan liftplan = withoutStore()) {
            source.keyFile().ifPresent(liftplan.guard()::input);
            Terminal terminal = terminal();
            PriceUpdates.Update update = terminal.withProgress(
                    progress -> ReleaseSnapshot.write(liftplan, from, folder, outputs.overwrite(), progress));
            update.notes().forEach(terminal::warn);
            CatalogChanges changes = update.changes();
            terminal.result(() -> Json.merge(PricesJson.changes(changes), Map.of("warnings", update.notes())), () -> {
                terminal.line("Wrote the snapshot of " + changes.to() + " to " + folder);
                PriceChangeOutput.print(terminal, changes, false);
            });
        }
    }
}
