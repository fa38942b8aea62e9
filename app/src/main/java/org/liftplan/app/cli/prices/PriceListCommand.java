package org.liftplan.app.cli.prices;

import static org.liftplan.core.view.TableSpec.figures;
import static org.liftplan.core.view.TableSpec.words;

import java.time.LocalDate;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.liftplan.app.cli.json.PricesJson;
import org.liftplan.core.service.Prices;
import org.liftplan.core.support.Words;
import org.liftplan.core.view.NumberStyle;
import org.liftplan.core.view.TableSpec;
import org.liftplan.pricing.Catalog;
import org.liftplan.pricing.PurchaseModel;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "list", description = "List the hourly price of every machine that is offered and has one.")
final class PriceListCommand extends CatalogReadCommand {
    @Option(names = "--machine", paramLabel = "TYPE", description = "One machine, with the cheapest region first.")
    private @Nullable String machine;

    @Override
    void show(Catalog catalog, @Nullable String region) {
        List<Prices.MachinePrice> prices = machine == null
                ? Prices.list(catalog, region)
                : Prices.acrossRegions(catalog, machine).stream()
                        .filter(price -> region == null || price.region().equals(region))
                        .sorted(Comparator.comparing(Prices.MachinePrice::model)
                                .thenComparingDouble(Prices.MachinePrice::usdPerHour))
                        .toList();
        terminal()
                .result(
                        () -> PricesJson.machines(catalog, prices),
                        () -> terminal().table(table(prices)));
    }

    private static TableSpec<Void> table(List<Prices.MachinePrice> prices) {
        TableSpec<Void> table = new TableSpec<>(
                words("Region"),
                words("Machine"),
                figures("vCPUs"),
                figures("GiB"),
                figures("On demand $/h"),
                figures("Spot"),
                figures("Flex-start"),
                figures("1 year"),
                figures("3 years"),
                words("Oldest rate"));
        prices.stream()
                .collect(Collectors.groupingBy(
                        price -> Map.entry(price.region(), price.machine()), LinkedHashMap::new, Collectors.toList()))
                .forEach((offer, models) -> table.row(
                        offer.getKey(),
                        offer.getValue().name(),
                        NumberStyle.TERMINAL.count(offer.getValue().vcpus()),
                        Words.number(offer.getValue().memoryGib()),
                        hourly(models, PurchaseModel.ON_DEMAND),
                        hourly(models, PurchaseModel.SPOT),
                        hourly(models, PurchaseModel.FLEX_START),
                        hourly(models, PurchaseModel.COMMIT_1Y),
                        hourly(models, PurchaseModel.COMMIT_3Y),
                        models.stream()
                                .flatMap(price -> Stream.ofNullable(price.asOf()))
                                .min(Comparator.naturalOrder())
                                .map(LocalDate::toString)
                                .orElse("")));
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
