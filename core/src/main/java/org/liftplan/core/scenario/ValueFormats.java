package org.liftplan.core.scenario;

import static org.liftplan.core.settings.SettingsText.group;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Currency;
import java.util.List;
import java.util.Locale;
import java.util.function.BiConsumer;
import org.liftplan.core.settings.Setting;
import org.liftplan.core.settings.Unit;
import org.liftplan.core.settings.ValueType;
import org.liftplan.pricing.CatalogId;
import org.liftplan.pricing.StorageProduct;

/** Reads and writes the values of {@link Keys} that have parts, such as the entries of a list. */
final class ValueFormats {
    static final double MOST_GIB = 1e9;
    static final ValueType<Double> DISK_GIB = ValueType.number(0, 65_536, Unit.GIB)
            .unless(
                    gib -> gib > 0 && gib < 10,
                    "Google's smallest disk is 10 GiB. Give 10 or more, or 0 to leave the disk out.");

    private static final String MINIMUM_GIB = "minimumGib";
    private static final String RETRIEVED_GIB = "retrievedGibPerMonth";
    private static final String WRITES = "writesPerMonth";
    private static final String READS = "readsPerMonth";

    private ValueFormats() {}

    static String prices(Setting prices) {
        String text = prices.text();
        if (CatalogId.parse(text).filter(id -> id.edition() > 1).isPresent()) {
            return text;
        }
        return Character.isDigit(text.charAt(0))
                ? prices.date().toString()
                : prices.oneOf(List.of(Scenario.NEWEST_PRICES, Scenario.BUNDLED_PRICES));
    }

    static PeriodRule period(Setting period) {
        if (!period.node().isObject()) {
            return period.choice(PeriodRule.Derived.AUTO);
        }
        period.allowing("from", "to");
        PeriodRule.Between days = new PeriodRule.Between(
                period.get("from").date(), period.get("to").date());
        if (!days.to().isAfter(days.from())) {
            throw period.get("to")
                    .bad("The period must end after it starts. The nearest is "
                            + days.from().plusDays(1) + ".");
        }
        return days;
    }

    static Object write(PeriodRule period) {
        return period instanceof PeriodRule.Between days ? group("from", days.from(), "to", days.to()) : period;
    }

    static Scenario.Server server(Setting server) {
        server.allowing("name", "machine", "diskGib");
        return new Scenario.Server(
                server.get("name").text("server"),
                server.get("machine").text(),
                DISK_GIB.read(server.get("diskGib"), 50.0));
    }

    static Object write(Scenario.Server server) {
        return group("name", server.name(), "machine", server.machine(), "diskGib", server.diskGib());
    }

    static Scenario.Storage storage(Setting storage) {
        storage.allowing("product", "gib", "growthPercentPerYear", "backup", MINIMUM_GIB, RETRIEVED_GIB, WRITES, READS);
        String product = storage.get("product").text();
        boolean bucket = StorageProduct.isBucket(product);
        for (String key : bucket ? List.of(MINIMUM_GIB) : List.of(RETRIEVED_GIB, WRITES, READS)) {
            if (storage.get(key).number(0, 1e12, 0) > 0) {
                throw storage.get(key)
                        .bad((bucket ? "A bucket bills only what it holds." : "Only Cloud Storage charges for access.")
                                + " Remove this, or choose another product.");
            }
        }
        return new Scenario.Storage(
                product,
                storage.get("gib").number(0, MOST_GIB),
                storage.get("growthPercentPerYear").number(0, 1000, 0),
                storage.get("backup").ifGiven(ValueFormats::backup),
                storage.get(MINIMUM_GIB).number(0, MOST_GIB, 0),
                new Scenario.Access(
                        storage.get(RETRIEVED_GIB).number(0, MOST_GIB, 0),
                        storage.get(WRITES).number(0, 1e12, 0),
                        storage.get(READS).number(0, 1e12, 0)));
    }

    private static Scenario.Backup backup(Setting backup) {
        backup.allowing("product", "copies");
        return new Scenario.Backup(
                backup.get("product").text(), backup.get("copies").number(0.01, 100, 1));
    }

    static Object write(Scenario.Storage storage) {
        Scenario.Backup backup = storage.backup();
        ObjectNode entry = group("product", storage.product(), "gib", storage.gib())
                .<ObjectNode>setAll(group("growthPercentPerYear", storage.growthPercentPerYear()))
                .set("backup", backup == null ? null : group("product", backup.product(), "copies", backup.copies()));
        BiConsumer<String, Double> ifUsed = (key, amount) -> entry.setAll(amount == 0 ? group() : group(key, amount));
        ifUsed.accept(MINIMUM_GIB, storage.minimumGib());
        ifUsed.accept(RETRIEVED_GIB, storage.access().retrievedGib());
        ifUsed.accept(WRITES, storage.access().writes());
        ifUsed.accept(READS, storage.access().reads());
        return entry;
    }

    static MonthlyItem item(Setting item) {
        item.allowing("name", "kind", "usd");
        return new MonthlyItem(
                item.get("name").text(),
                item.get("kind").choice(MonthlyItem.Kind.OTHER),
                item.get("usd").number(0, 1e9));
    }

    static Object write(MonthlyItem item) {
        return group("name", item.name(), "kind", item.kind(), "usd", item.usd());
    }

    static Commitment commitment(Setting entry) {
        entry.allowing("family", "vcpus", "memoryGib", "gpus", "gpu", "flexibleUsdPerHour", "years");
        Setting term = entry.get("years");
        if (!term.node().isNumber()
                || (term.node().doubleValue() != 1 && term.node().doubleValue() != 3)) {
            throw term.bad("Google's commitments run for 1 or 3 years. Give one of those.");
        }
        int years = term.node().intValue();
        if (!entry.get("flexibleUsdPerHour").isAbsent()) {
            for (String key : List.of("family", "vcpus", "memoryGib", "gpus", "gpu")) {
                if (!entry.get(key).isAbsent()) {
                    throw entry.get(key)
                            .bad("A commitment is flexible or for resources, not both. Make it two entries.");
                }
            }
            return new Commitment.Flexible(entry.get("flexibleUsdPerHour").number(0, 1e6), years);
        }
        double gpus = entry.get("gpus").whole(0, 1_000_000, 0);
        if (gpus == 0 && !entry.get("gpu").isAbsent()) {
            throw entry.get("gpus").bad("A GPU model is named, so give the number of GPUs, or remove the model.");
        }
        return new Commitment.Resources(
                entry.get("family").text(),
                entry.get("vcpus").number(0, 1e7, 0),
                entry.get("memoryGib").number(0, 1e9, 0),
                gpus,
                entry.get("gpu").ifGiven(Setting::text),
                years);
    }

    static Object write(Commitment commitment) {
        ObjectNode entry = group();
        if (commitment instanceof Commitment.Resources bought) {
            entry = group("family", bought.family(), "vcpus", bought.vcpus(), "memoryGib", bought.memoryGib());
            if (bought.gpus() > 0) {
                entry.setAll(group("gpus", bought.gpus(), "gpu", bought.gpu()));
            }
        } else if (commitment instanceof Commitment.Flexible flexible) {
            entry = group("flexibleUsdPerHour", flexible.usdPerHour());
        }
        return entry.put("years", commitment.years());
    }

    static DisplayCurrency currency(Setting currency) {
        currency.allowing("code", "perUsd");
        String code = currency.get("code").text("USD").toUpperCase(Locale.ROOT);
        if (Currency.getAvailableCurrencies().stream()
                .noneMatch(known -> known.getCurrencyCode().equals(code))) {
            throw currency.get("code").bad("\"" + code + "\" is not a currency. Give an ISO 4217 code, such as EUR.");
        }
        Setting rate = currency.get("perUsd");
        if (code.equals("USD")) {
            if (rate.number(1e-6, 1e9, 1) != 1) {
                throw rate.bad("A US dollar is worth 1. Give currency.code with the rate.");
            }
            return DisplayCurrency.USD;
        }
        if (rate.isAbsent()) {
            throw rate.bad("Liftplan has no exchange rates. Give the number of " + code + " that one US dollar buys.");
        }
        return new DisplayCurrency(code, rate.number(1e-6, 1e9));
    }

    static Object write(DisplayCurrency currency) {
        return group("code", currency.code(), "perUsd", currency.perUsd());
    }
}
