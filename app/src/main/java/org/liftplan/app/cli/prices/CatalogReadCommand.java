package org.liftplan.app.cli.prices;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.liftplan.app.cli.kit.Subcommand;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.scenario.ScenarioCheck;
import org.liftplan.core.service.Liftplan;
import org.liftplan.pricing.Catalog;
import org.liftplan.pricing.CatalogOrigin;
import picocli.CommandLine.Option;

/** A command that shows part of one catalog.  */
abstract class CatalogReadCommand extends Subcommand {
    @Option(names = "--region", paramLabel = "REGION", description = "Such as us-central1. Default: all regions.")
    private @Nullable String region;

    @Option(names = "--newest", description = "Use the newest catalog, as is the default.")
    @SuppressWarnings("UnusedVariable")
    private boolean newest;

    @Option(names = "--catalog", paramLabel = "CATALOG", description = PricesCommand.CATALOG)
    private @Nullable String name;

    abstract void show(Catalog catalog, @Nullable String regionId);

    @Override
    public final void run() {
        try (Liftplan liftplan = withoutStore()) {
            Catalog catalog = liftplan.prices().catalog(Objects.requireNonNullElse(name, Scenario.NEWEST_PRICES));
            if (region != null) {
                ScenarioCheck.region(catalog, region);
            }
            boolean bundled = name == null && liftplan.prices().catalogs().get(catalog.id()) == CatalogOrigin.BUNDLED;
            String which = name != null ? "prices" : bundled ? "bundled prices," : "newest prices,";
            terminal().note("These are the " + which + " of " + catalog.id() + ".");
            show(catalog, region);
        }
    }
}
