package org.liftplan.app.cli.prices;

import static org.liftplan.core.view.TableSpec.figures;
import static org.liftplan.core.view.TableSpec.words;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.liftplan.app.cli.json.PricesJson;
import org.liftplan.app.cli.kit.OutputOptions;
import org.liftplan.app.cli.kit.Subcommand;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.service.FileKind;
import org.liftplan.core.service.Liftplan;
import org.liftplan.core.service.Scenarios;
import org.liftplan.core.task.Refusal;
import org.liftplan.core.view.MoneyFormat;
import org.liftplan.core.view.TableSpec;
import org.liftplan.pricing.Catalog;
import org.liftplan.pricing.CatalogChanges;
import org.liftplan.pricing.CatalogId;
import org.liftplan.pricing.Rate;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "prices",
        description = "Look at, refresh, override and carry price catalogs.",
        subcommands = {
            PriceListCommand.class,
            PriceRatesCommand.class,
            PriceRefreshCommand.class,
            PriceMoveCommand.class,
            PriceSnapshotCommand.class
        })
public final class PricesCommand extends Subcommand {
    static final String CATALOG = "A catalog's name, newest or bundled.";

    private record Listed(CatalogId catalog, String origin, List<String> scenarios) {}

    private record OwnPrice(String id, double usd, double listUsd) {}

    private record OwnPrices(String scenario, List<OwnPrice> overrides) {}

    private record Exported(CatalogId catalog, Path file) {}

    @Override
    public void run() {
        throw wrongUsage(
                "Say what to do: prices list, rates, refresh, changes, move, override, catalogs, export, import or delete.");
    }

    @Command(name = "catalogs", description = "List the catalogs, and the scenarios that use each.")
    void catalogs() {
        try (Liftplan liftplan = Liftplan.openToRead(dataFolder())) {

            TableSpec<Void> table = new TableSpec<>(words("Catalog"), words("Origin"), words("Scenarios"));
            List<Listed> json = new ArrayList<>();
            liftplan.prices().catalogs().forEach((id, origin) -> {
                List<String> users = liftplan.priceUpdates().scenariosUsing(id);
                table.row(id.toString(), origin.key(), String.join(", ", users));
                json.add(new Listed(id, origin.key(), users));
            });
            terminal().result(() -> Map.of("catalogs", json), () -> terminal().table(table));
        }
    }

    @Command(name = "changes", description = "Show how the rates of two catalogs differ.")
    void changes(
            @Option(names = "--from", paramLabel = "CATALOG", description = "Default: the one before --to.") @Nullable
                    String from,
            @Option(
                            names = "--to",
                            paramLabel = "CATALOG",
                            defaultValue = "newest",
                            description = CATALOG + " Default: newest.")
                    String to,
            @Option(names = "--all", description = "List every rate that moved, and not only the largest moves.")
                    boolean all) {
        try (Liftplan liftplan = Liftplan.openToRead(dataFolder())) {
            CatalogChanges changes = from == null
                    ? liftplan.priceUpdates().changesInto(to)
                    : liftplan.priceUpdates().changes(from, to);
            terminal()
                    .result(() -> PricesJson.changes(changes), () -> PriceChangeOutput.print(terminal(), changes, all));
        }
    }

    @Command(
            name = "override",
            description = "Give a stored scenario your own price for some rates, or list those that it has.")
    void override(
            @Option(names = "--scenario", required = true, paramLabel = "NAME", description = "A stored scenario.")
                    String name,
            @Option(names = "--clear", paramLabel = "RATE_ID", description = "Go back to the list price.") @Nullable
                    List<String> cleared,
            @Parameters(paramLabel = "RATE_ID=USD", arity = "0..*", description = "prices rates lists the ids.")
                    @Nullable
                    Map<String, Double> given) {
        try (Liftplan liftplan = openStore()) {
            Scenario saved = liftplan.scenarios()
                    .overridePrices(
                            name,
                            Objects.requireNonNullElse(cleared, List.of()),
                            Objects.requireNonNullElse(given, Map.of()));
            Catalog catalog = liftplan.prices().catalogFor(saved);
            TableSpec<Void> table =
                    new TableSpec<>(words("Rate"), figures("List price"), figures("Yours"), words("Per"));
            List<OwnPrice> json = new ArrayList<>();
            saved.priceOverrides().forEach((id, usd) -> {
                Rate listed = catalog.rate(id).orElseThrow();
                table.row(
                        id,
                        MoneyFormat.TERMINAL.exact(listed.usd()),
                        MoneyFormat.TERMINAL.exact(usd),
                        listed.unit().label());
                json.add(new OwnPrice(id, usd, listed.usd()));
            });
            terminal()
                    .result(
                            () -> new OwnPrices(name, json),
                            () -> terminal().table(table, "\"" + name + "\" uses list prices throughout."));
        } catch (Scenarios.NotOverridden none) {
            throw new Refusal(none.getMessage() + " Leave out --clear to see what it does.", none);
        }
    }

    @Command(name = "export", description = "Write a catalog to a file, for a machine that is offline.")
    void export(
            @Option(
                            names = "--catalog",
                            paramLabel = "CATALOG",
                            defaultValue = "newest",
                            description = CATALOG + " Default: newest.")
                    String catalog,
            @Option(names = "--out", required = true, paramLabel = "FILE", description = "The zip file to write.")
                    Path file,
            @Mixin OutputOptions outputs) {
        try (Liftplan liftplan = Liftplan.openToRead(dataFolder())) {
            CatalogId id =
                    liftplan.priceUpdates().exportFile(catalog, outputs.approve(liftplan, file, FileKind.CATALOG));
            terminal().result(new Exported(id, file), "Wrote the catalog " + id + " to " + file);
        }
    }

    @Command(name = "import", description = "Store a catalog that prices export wrote.")
    void importFile(@Parameters(paramLabel = "FILE") Path file) {
        try (Liftplan liftplan = openStore()) {
            PriceChangeOutput.stored(
                    terminal(), liftplan, liftplan.priceUpdates().importFile(file));
        }
    }

    @Command(name = "delete", description = "Delete a catalog that no scenario uses.")
    void delete(@Parameters(paramLabel = "CATALOG") String catalog) {
        try (Liftplan liftplan = openStore()) {
            CatalogId id = liftplan.priceUpdates().delete(catalog);
            terminal().result(Map.of("deleted", id), "Deleted the catalog " + id + ".");
        }
    }
}
