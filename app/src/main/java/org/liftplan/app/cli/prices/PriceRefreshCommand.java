package org.liftplan.app.cli.prices;

import org.liftplan.app.cli.kit.Subcommand;
import org.liftplan.core.service.Liftplan;
import org.liftplan.core.service.PriceUpdates;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "refresh",
        description =
                "Fetch today's prices from Google into a new catalog, with the API key in GOOGLE_API_KEY. Saved scenarios keep theirs.")
final class PriceRefreshCommand extends Subcommand {
    @Mixin
    private PriceSourceOptions source = new PriceSourceOptions();

    @Override
    public void run() {
        PriceUpdates.Source from = source.resolve(this);
        try (Liftplan liftplan = openStore()) {
            PriceChangeOutput.stored(
                    terminal(),
                    liftplan,
                    terminal().withProgress(progress -> liftplan.priceUpdates().refresh(from, progress)));
        }
    }
}
