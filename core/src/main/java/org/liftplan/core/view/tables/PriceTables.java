package org.liftplan.core.view.tables;

import static org.liftplan.core.view.TableSpec.figures;
import static org.liftplan.core.view.TableSpec.prose;
import static org.liftplan.core.view.TableSpec.words;

import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.advice.PriceEffect;
import org.liftplan.core.view.MoneyFormat;
import org.liftplan.core.view.NumberStyle;
import org.liftplan.core.view.TableSpec;
import org.liftplan.pricing.CatalogChanges;

/** Tables of what differs between two price catalogs. */
public final class PriceTables {
    private PriceTables() {}

    public static TableSpec<Void> trends(CatalogChanges changes, NumberStyle numbers) {
        TableSpec<Void> table =
                new TableSpec<>(words("Rates"), figures("Rose"), figures("Fell"), figures("Median change"));
        changes.trends()
                .forEach(trend -> table.row(
                        trend.group().label(),
                        numbers.count(trend.rose()),
                        numbers.count(trend.fell()),
                        numbers.change(trend.medianChange())));
        return table;
    }

    /** The first {@code most} of the rates that moved, the largest move first. */
    public static TableSpec<Void> moves(CatalogChanges changes, long most, MoneyFormat money) {
        TableSpec<Void> table =
                new TableSpec<>(words("Rate"), figures("Before"), figures("After"), figures("Change"), words(""));
        changes.moved().stream()
                .limit(most)
                .forEach(move -> table.row(
                        move.id(),
                        money.exact(move.before().usd()),
                        money.exact(move.after().usd()),
                        money.numbers().change(move.change()),
                        move.suspect() ? "over threefold" : ""));
        return table;
    }

    /** What the catalog {@code to} would do to each scenario. {@code title} turns a catalog's name into what is shown. */
    public static TableSpec<PriceEffect> effects(
            List<PriceEffect> effects, String to, UnaryOperator<String> title, MoneyFormat money) {
        TableSpec<PriceEffect> table = new TableSpec<>(
                words("Scenario", 2),
                prose("", 2),
                words("Uses prices of"),
                figures("At those"),
                figures("At " + title.apply(to)),
                figures("Change"));
        for (PriceEffect effect : effects) {
            Function<@Nullable Double, String> figure = usd -> usd == null
                    ? money.numbers().dash()
                    : money.rounded(usd) + (effect.monthly() ? " a month" : " in all");
            table.rowFor(
                    effect,
                    effect.name(),
                    effect.remark(),
                    title.apply(effect.prices()),
                    figure.apply(effect.beforeUsd()),
                    figure.apply(effect.afterUsd()),
                    money.numbers().change(effect.change()));
        }
        return table;
    }
}
