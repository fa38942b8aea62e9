package org.liftplan.app.cli.prices;

import org.jspecify.annotations.Nullable;
import org.liftplan.app.cli.kit.JsonObject;
import org.liftplan.app.cli.kit.Subcommand;
import org.liftplan.core.scenario.ScenarioCheck;
import org.liftplan.core.service.Liftplan;
import org.liftplan.pricing.Catalog;
import picocli.CommandLine.Option;

/** A command that shows part of one catalog. The store stays closed unless it is asked for. */
abstract class CatalogReadCommand extends Subcommand {
    @Option(names = "--region", paramLabel = "REGION", description = "Such as us-central1. Default: all regions.")
    private @Nullable String region;

    @Option(names = "--newest", description = "Use the newest stored catalog, and not the bundled one.")
    private boolean newest;

    @Option(names = "--catalog", paramLabel = "CATALOG", description = PricesCommand.CATALOG)
    private @Nullable String name;

    abstract void show(Catalog catalog, @Nullable String regionId);

    @Override
    public final void run() {
        try (Liftplan liftplan = open(newest || name != null)) {
            Catalog catalog = name == null
                    ? liftplan.prices().newest()
                    : liftplan.prices().catalog(name);
            if (region != null) {
                ScenarioCheck.region(catalog, region);
            }
            terminal()
                    .note(
                            name != null
                                    ? "These are the prices of " + catalog.id() + "."
                                    : liftplan.hasStore()
                                            ? "These are the newest prices, of " + catalog.id() + "."
                                            : "These are the bundled prices, of " + catalog.id()
                                                    + ". Add --newest for the newest stored catalog.");
            show(catalog, region);
        }
    }

    static JsonObject heading(Catalog catalog) {
        return JsonObject.of("pricesAsOf", catalog.asOf()).put("catalog", catalog.id());
    }
}
