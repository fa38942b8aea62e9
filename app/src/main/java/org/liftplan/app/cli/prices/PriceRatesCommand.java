package org.liftplan.app.cli.prices;

import static org.liftplan.core.view.TableSpec.figures;
import static org.liftplan.core.view.TableSpec.words;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.liftplan.app.cli.json.PricesJson;
import org.liftplan.core.view.MoneyFormat;
import org.liftplan.core.view.TableSpec;
import org.liftplan.pricing.Catalog;
import org.liftplan.pricing.Rate;
import org.liftplan.pricing.RatePath;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "rates",
        description = "List the rates of machines, GPUs, storage, network and DBUs, with their ids and dates.")
final class PriceRatesCommand extends CatalogReadCommand {
    @Parameters(paramLabel = "WORD", description = "Only rates whose id holds all of these, such as: gpu spot")
    private List<String> words = new ArrayList<>();

    @Override
    void show(Catalog catalog, @Nullable String region) {
        List<Rate> rates = catalog.rates().stream()
                .filter(rate -> region == null || RatePath.of(rate.id()).appliesIn(region))
                .filter(rate -> words.stream().allMatch(word -> rate.id().contains(word.toLowerCase(Locale.ROOT))))
                .toList();
        TableSpec<Void> table = new TableSpec<>(words("Rate"), figures("Price"), words("Per"), words("As of"));
        rates.forEach(rate -> table.row(
                rate.id(),
                MoneyFormat.TERMINAL.exact(rate.usd()),
                rate.unit().label(),
                Objects.toString(rate.asOf(), "undated")));
        terminal()
                .result(
                        () -> PricesJson.rates(catalog, rates),
                        () -> terminal().table(table, "No rate's id holds all of those words. Try fewer."));
    }
}
