package org.liftplan.core.view.tables;

import static org.liftplan.core.view.NumberStyle.REPORT;
import static org.liftplan.core.view.NumberStyle.TERMINAL;
import static org.liftplan.core.view.NumberStyle.WINDOW;
import static org.liftplan.core.view.TableSpec.detail;
import static org.liftplan.core.view.TableSpec.figures;
import static org.liftplan.core.view.TableSpec.words;

import java.util.List;
import org.liftplan.core.estimate.storage.StorageComparison;
import org.liftplan.core.estimate.storage.StorageOption;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.view.MoneyFormat;
import org.liftplan.core.view.NumberStyle;
import org.liftplan.core.view.TableSpec;
import org.liftplan.pricing.RateTitles;
import org.liftplan.pricing.StorageProduct;
import org.liftplan.pricing.Throughput;

/** The comparison of storage products, and the sentences that go with it. */
public final class StorageTables {
    private StorageTables() {}

    /** The answer, without a last full stop. It is empty where the scenario has no files in use. */
    public static String verdict(StorageComparison compared, MoneyFormat money) {
        StorageOption chosen = compared.chosen().orElse(null);
        StorageOption best = compared.cheapest().orElse(null);
        if (compared.files().isEmpty()) {
            return "";
        }
        if (best == null) {
            return compared.demand().isEmpty()
                    ? "The throughput is unknown, so no file system is known to serve"
                    : "No file system with a price in this region is fast enough";
        }
        String cheapest = name(best) + (best.entry().minimumGib() > 0 ? " at " + size(best, money.numbers()) : "");
        String price = money.rounded(best.monthlyUsd()) + " a month"
                + (StorageProduct.isPriceUnconfirmed(best.entry().product()) ? " (unconfirmed)" : "");
        if (chosen != null && chosen.fit() == StorageOption.Fit.TOO_SLOW) {
            return name(chosen) + " is too slow. The cheapest that serves is " + cheapest + ", for " + price;
        }
        return "The cheapest that serves is " + cheapest + ", for " + price;
    }

    /** What the products are held to, in whole sentences. */
    public static String demand(StorageComparison compared, NumberStyle numbers) {
        return compared.demand()
                .map(demand -> (compared.isDemandStated() ? "You state " : "In a busy hour, the jobs ask for ")
                        + numbers.count(Math.ceil(demand.readMibPerSecond())) + " MiB/s of reads and "
                        + numbers.count(Math.ceil(demand.writeMibPerSecond())) + " of writes."
                        + (compared.isDemandStated()
                                ? ""
                                : " Slurm counts cached and local files too, so the NAS may see less."))
                .orElse(
                        "The history does not tell how fast the jobs read and write. State what your NAS delivers in a busy hour.");
    }

    /** It has no rows where the scenario has no files in use. */
    public static TableSpec<StorageOption> files(StorageComparison compared, MoneyFormat money) {
        NumberStyle numbers = money.numbers();
        TableSpec<StorageOption> table = new TableSpec<>(
                title("Products for ", compared.files(), " of files in use", numbers),
                "Google's limits for reading and for writing; jobs that do both share them. Small files can be slower."
                        + (compared.files().stream().anyMatch(one -> one.fit() == StorageOption.Fit.SET_UP_BY_HAND)
                                ? " Cluster Toolkit cannot create what is set up by hand, so it is never proposed."
                                : "")
                        + (compared.files().stream()
                                        .anyMatch(one -> StorageProduct.isPriceUnconfirmed(
                                                one.entry().product()))
                                ? " Managed Lustre's prices are unconfirmed"
                                : " Managed Lustre has no price in this region"),
                words("Product", 3.1),
                detail("", 1).only(WINDOW),
                figures("Bought", 2.2).only(TERMINAL, REPORT),
                figures("Read MiB/s", 1.2).only(TERMINAL, REPORT),
                figures("Write MiB/s", 1.2).only(TERMINAL, REPORT),
                figures("A month", 1.1),
                words("Fit", 3).only(TERMINAL, REPORT));
        for (StorageOption option : compared.files()) {
            Throughput limits = option.limits();
            String read = limits == null ? numbers.dash() : numbers.count(limits.readMibPerSecond());
            String write = limits == null ? numbers.dash() : numbers.count(limits.writeMibPerSecond());
            String fit = fit(compared, option);
            table.rowFor(
                    option,
                    marked(option),
                    fit + "\n" + size(option, numbers) + (limits == null ? "" : ", " + read + " / " + write + " MiB/s"),
                    size(option, numbers),
                    read,
                    write,
                    money.rounded(option.monthlyUsd()),
                    fit);
        }
        return table;
    }

    /** It has no rows where the scenario has no bucket. */
    public static TableSpec<StorageOption> classes(StorageComparison compared, MoneyFormat money) {
        NumberStyle numbers = money.numbers();
        List<StorageOption> classes = compared.classes();
        boolean accessGiven =
                classes.stream().anyMatch(one -> !one.entry().access().equals(Scenario.Access.NONE));
        TableSpec<StorageOption> table = new TableSpec<>(
                title("Classes for ", classes, " in Cloud Storage", numbers),
                (accessGiven
                                ? "A month includes the retrieval and operations that are given."
                                : "No retrieval or operations are given, so a month is for keeping the data alone.")
                        + " Data that is deleted sooner is billed for the least days",
                words("Class", 3.4),
                detail("", 1).only(WINDOW),
                figures("Least days").only(TERMINAL, REPORT),
                figures("Reading it all once", 1.6).only(TERMINAL, REPORT),
                figures("A month"));
        for (StorageOption option : classes) {
            int days = compared.minimumDays(option);
            String retrieval =
                    compared.fullRetrievalUsd(option).map(money::rounded).orElse(numbers.dash());
            table.rowFor(
                    option,
                    marked(option),
                    (days == 0 ? "" : "At least " + numbers.count(days, "day") + "\n") + retrieval + " to read it all",
                    numbers.count(days),
                    retrieval,
                    money.rounded(option.monthlyUsd()));
        }
        return table;
    }

    public static String name(StorageOption option) {
        return RateTitles.storage(option.entry().product());
    }

    private static String title(String before, List<StorageOption> options, String after, NumberStyle numbers) {
        return options.isEmpty() ? "" : before + amount(options.get(0).entry().gib(), numbers) + after;
    }

    private static String marked(StorageOption option) {
        return name(option) + (option.chosen() ? " (chosen)" : "");
    }

    private static String fit(StorageComparison compared, StorageOption option) {
        return switch (option.fit()) {
            case SERVES -> compared.cheapest().filter(option::equals).isPresent() ? "Cheapest that serves" : "Serves";
            case DEMAND_UNKNOWN -> "Holds the data";
            case SET_UP_BY_HAND -> "Serves, if set up by hand";
            case TOO_SLOW -> "Too slow";
            case NO_FILE_SYSTEM -> option.entry().isBucket() ? "For Batch, Spark or cold data" : "One VM's disk";
        };
    }

    private static String size(StorageOption option, NumberStyle numbers) {
        List<Long> instances = option.instancesGib();
        double gib = instances.isEmpty()
                ? option.entry().gib()
                : instances.stream().mapToLong(Long::longValue).sum();
        return amount(gib, numbers)
                + (instances.size() > 1 ? " in " + numbers.count(instances.size(), "instance") : "");
    }

    private static String amount(double gib, NumberStyle numbers) {
        return gib < 1024 ? numbers.number(gib) + " GiB" : numbers.decimals(gib / 1024, 0, 1) + " TiB";
    }
}
