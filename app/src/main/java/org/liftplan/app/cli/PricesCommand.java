package org.liftplan.app.cli;

import java.time.LocalDate;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.service.Liftplan;
import org.liftplan.core.service.Prices;
import org.liftplan.core.task.Words;
import org.liftplan.pricing.PurchaseModel;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "prices", description = "Look at the price catalog.", subcommands = PricesCommand.ListPrices.class)
final class PricesCommand extends Subcommand {

    @Override
    public void run() {
        throw wrongUsage("Say what to do: prices list.");
    }

    @Command(name = "list", description = "List the hourly price of every machine that is offered and has one.")
    static final class ListPrices extends Subcommand {
        @Option(names = "--region", paramLabel = "REGION", description = "Such as us-central1. Default: all regions.")
        private @Nullable String region;

        @Option(names = "--newest", description = "Use the newest stored catalog, and not the bundled one.")
        private boolean newest;

        @Override
        public void run() {
            Terminal terminal = terminal();
            try (Liftplan liftplan = open(newest)) {
                List<Prices.MachinePrice> prices = liftplan.prices().list(region);
                LocalDate asOf = liftplan.prices().newest().asOf();
                terminal.note(
                        liftplan.hasStore()
                                ? "These are the newest prices, of " + asOf + "."
                                : "These are the bundled prices, of " + asOf
                                        + ". Add --newest for the newest stored catalog.");
                terminal.result(
                        () -> JsonObject.of("pricesAsOf", asOf)
                                .put(
                                        "prices",
                                        prices.stream().map(ListPrices::json).toList()),
                        () -> terminal.table(table(prices)));
            }
        }

        private static JsonObject json(Prices.MachinePrice price) {
            return JsonObject.of("machine", price.machine().name())
                    .put("region", price.region())
                    .put("model", price.model().key())
                    .put("usdPerHour", price.usdPerHour());
        }

        private static Table table(List<Prices.MachinePrice> prices) {
            Table table =
                    new Table("Region", "Machine", ">vCPUs", ">GiB", ">On demand $/h", ">Spot", ">1 year", ">3 years");
            prices.stream()
                    .collect(Collectors.groupingBy(
                            price -> Map.entry(price.region(), price.machine()),
                            LinkedHashMap::new,
                            Collectors.toList()))
                    .forEach((offer, models) -> table.row(
                            offer.getKey(),
                            offer.getValue().name(),
                            Figures.count(offer.getValue().vcpus()),
                            Words.number(offer.getValue().memoryGib()),
                            hourly(models, PurchaseModel.ON_DEMAND),
                            hourly(models, PurchaseModel.SPOT),
                            hourly(models, PurchaseModel.COMMIT_1Y),
                            hourly(models, PurchaseModel.COMMIT_3Y)));
            return table;
        }

        private static String hourly(List<Prices.MachinePrice> prices, PurchaseModel model) {
            return prices.stream()
                    .filter(price -> price.model() == model)
                    .map(price -> String.format(Locale.ROOT, "%.4f", price.usdPerHour()))
                    .findFirst()
                    .orElse("-");
        }
    }
}
