package org.liftplan.app.cli.prices;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.liftplan.app.cli.kit.Subcommand;
import org.liftplan.app.cli.kit.Terminal;
import org.liftplan.core.advice.PriceEffect;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.service.Backups;
import org.liftplan.core.service.Liftplan;
import org.liftplan.core.service.Workloads;
import org.liftplan.core.support.Words;
import org.liftplan.core.view.MoneyFormat;
import org.liftplan.core.view.tables.PriceTables;
import org.liftplan.pricing.CatalogId;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "move",
        description = "Show what a catalog would do to stored scenarios, and with --apply move them to it.")
final class PriceMoveCommand extends Subcommand {
    @Parameters(paramLabel = "SCENARIO", description = "Default: all that use another catalog.")
    private List<String> names = new ArrayList<>();

    @Option(names = "--to", paramLabel = "CATALOG", description = PricesCommand.CATALOG + " Default: newest.")
    private String to = Scenario.NEWEST_PRICES;

    @Option(
            names = "--workload",
            paramLabel = "NAME",
            description = "The stored workload to price. Default: the only one.")
    private @Nullable String workload;

    @Option(names = "--apply", description = "Move them. Without this, nothing is changed.")
    private boolean apply;

    private record Moved(CatalogId catalog, @Nullable String workload, boolean applied, List<?> scenarios) {}

    @Override
    public void run() {
        Terminal terminal = terminal();
        try (Liftplan liftplan = apply || !Backups.holdsData(dataFolder()) ? openStore() : openToRead(true)) {
            names.forEach(liftplan.scenarios()::open);
            CatalogId id = liftplan.prices().catalog(to).id();
            List<Workloads.Summary> stored = liftplan.workloads().list();
            String priced =
                    workload == null && stored.size() == 1 ? stored.get(0).name() : workload;

            List<PriceEffect> effects =
                    terminal.withProgress(progress -> liftplan.priceUpdates().effects(to, priced, progress)).stream()
                            .filter(effect -> names.isEmpty() || names.contains(effect.name()))
                            .toList();
            if (apply) {
                liftplan.priceUpdates()
                        .move(effects.stream().map(PriceEffect::name).toList(), to);
            }
            if (priced == null && !effects.isEmpty()) {
                terminal.note("Name a stored workload with --workload to see what each scenario would cost.");
            }
            terminal.result(() -> new Moved(id, priced, apply, effects), () -> print(effects, id, priced));
        }
    }

    private void print(List<PriceEffect> effects, CatalogId id, @Nullable String priced) {
        Terminal terminal = terminal();
        if (effects.isEmpty()) {
            terminal.line("No scenario needs moving to " + id + ".");
            return;
        }
        terminal.table(PriceTables.effects(effects, id.toString(), name -> name, MoneyFormat.TERMINAL));
        if (priced != null) {
            terminal.line("The figures are for " + priced + ".");
        }
        terminal.line(
                apply
                        ? "Moved " + Words.count(effects.size(), "scenario") + " to " + id + "."
                        : "Nothing was changed. Add --apply to move them.");
    }
}
