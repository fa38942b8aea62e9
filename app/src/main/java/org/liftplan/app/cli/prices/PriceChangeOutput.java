package org.liftplan.app.cli.prices;

import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.liftplan.app.cli.json.Json;
import org.liftplan.app.cli.json.PricesJson;
import org.liftplan.app.cli.kit.Terminal;
import org.liftplan.core.advice.PriceEffect;
import org.liftplan.core.service.Liftplan;
import org.liftplan.core.service.PriceUpdates;
import org.liftplan.core.support.Words;
import org.liftplan.core.task.Progress;
import org.liftplan.core.view.MoneyFormat;
import org.liftplan.core.view.NumberStyle;
import org.liftplan.core.view.tables.PriceTables;
import org.liftplan.pricing.CatalogChanges;

/** Prints how two catalogs differ. */
final class PriceChangeOutput {
    private static final int LARGEST_SHOWN = 15;

    private record Stored(boolean stored, List<String> scenariosOnOtherPrices, List<String> warnings) {}

    private PriceChangeOutput() {}

    /** Reports a catalog that has been refreshed or imported. */
    static void stored(Terminal terminal, Liftplan liftplan, PriceUpdates.Update update) {
        CatalogChanges changes = update.changes();
        List<String> behind = liftplan.priceUpdates().effects(changes.to().toString(), null, Progress.NONE).stream()
                .map(PriceEffect::name)
                .toList();
        update.notes().forEach(terminal::warn);
        terminal.result(
                () -> Json.merge(PricesJson.changes(changes), new Stored(update.added(), behind, update.notes())),
                () -> {
                    if (update.added()) {
                        terminal.line("Stored the catalog " + changes.to() + ".");
                        print(terminal, changes, false);
                    } else {
                        terminal.line(
                                "Nothing has changed: the catalog " + changes.to() + " already holds these prices.");
                    }
                    if (!behind.isEmpty()) {
                        terminal.line("");
                        terminal.line("These scenarios keep their own prices: " + String.join(", ", behind) + ".");
                        terminal.line("See what moving them would do with: liftplan prices move --to " + changes.to());
                    }
                });
    }

    static void print(Terminal terminal, CatalogChanges changes, boolean all) {
        terminal.line("From " + changes.from() + " to " + changes.to() + ": "
                + Words.count(changes.moved().size(), "rate") + " changed, "
                + NumberStyle.TERMINAL.count(changes.added().size()) + " new, "
                + NumberStyle.TERMINAL.count(changes.removed().size()) + " gone, "
                + NumberStyle.TERMINAL.count(changes.unchanged())
                + " the same.");
        changes.older().stream()
                .collect(
                        Collectors.groupingBy(rate -> String.valueOf(rate.asOf()), TreeMap::new, Collectors.counting()))
                .forEach((day, count) -> terminal.line(
                        "Not found by the refresh, and kept from " + day + ": " + Words.count(count, "rate") + "."));
        if (changes.moved().isEmpty()) {
            return;
        }
        terminal.section(PriceTables.trends(changes, NumberStyle.TERMINAL));
        terminal.section(PriceTables.moves(changes, all ? Long.MAX_VALUE : LARGEST_SHOWN, MoneyFormat.TERMINAL));
        if (!all && changes.moved().size() > LARGEST_SHOWN) {
            terminal.line("These are the largest moves. liftplan prices changes --all lists every one.");
        }
        if (!changes.suspect().isEmpty()) {
            terminal.line(Words.count(changes.suspect().size(), "rate")
                    + " moved more than threefold. Check those that matter to you on Google's pricing pages.");
        }
    }
}
