package org.liftplan.core.estimate;

import java.util.List;
import org.liftplan.core.estimate.storage.StorageComparison;
import org.liftplan.core.estimate.storage.StorageOption;
import org.liftplan.core.scenario.Keys;
import org.liftplan.core.scenario.Preset;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.support.Notice;
import org.liftplan.core.support.Words;
import org.liftplan.pricing.RateTitles;
import org.liftplan.pricing.StorageProduct;
import org.liftplan.pricing.Throughput;

/** Raises the notices about shared storage that the jobs could not run on. */
final class StorageWarnings {
    private StorageWarnings() {}

    static List<Notice> of(Estimate estimate, Stakes stakes) {
        Scenario scenario = estimate.scenario();
        if (estimate.pricedRuns() == 0 || scenario.storedGib() == 0) {
            return List.of();
        }
        boolean hasFileSystem = scenario.givenStorage().stream()
                .filter(entry -> entry.gib() + entry.minimumGib() > 0)
                .flatMap(entry -> estimate.catalog().lineup().storageProduct(entry.product()).stream())
                .anyMatch(StorageProduct::isFileSystem);
        if (!hasFileSystem) {
            return Preset.isBatch(scenario)
                    ? List.of()
                    : List.of(Notice.of(
                                    "no-file-system",
                                    Notice.UNMEASURED,
                                    "The storage has no shared file system, which Slurm's jobs expect. Buckets and single disks are not one.")
                            .settledBy(
                                    Keys.STORAGE.path(),
                                    "Give the files in use to Filestore or Managed Lustre in storage."));
        }
        StorageComparison compared = estimate.storage();
        return compared.chosen().filter(chosen -> chosen.fit() == StorageOption.Fit.TOO_SLOW).stream()
                .map(chosen -> tooSlow(estimate, stakes, compared, chosen))
                .toList();
    }

    /** What is at stake is the further cost of storage that serves, and never less than for something unmeasured. */
    private static Notice tooSlow(Estimate estimate, Stakes stakes, StorageComparison compared, StorageOption chosen) {
        String code = "storage-too-slow";
        String statement = RateTitles.storage(chosen.entry().product()) + " is too slow. In a busy hour the jobs need "
                + words(compared.demand().orElseThrow());
        StorageOption better = compared.cheapest().orElse(null);
        if (better == null) {
            return Notice.of(code, Notice.UNMEASURED, statement + " No file system with a price in this region serves.")
                    .settledBy(Keys.STORAGE.path(), "Give several file systems in storage, or another region.");
        }
        Scenario.Storage entry = better.entry();
        String key = Keys.STORAGE.path() + "[" + better.index() + "]";
        Notice costed = stakes.costing(
                code,
                (better.monthlyUsd() - chosen.monthlyUsd())
                        * estimate.periods().whole().months(),
                statement + " The cheapest that serves is " + RateTitles.storage(entry.product())
                        + (entry.minimumGib() > 0 ? " at " + Words.number(entry.minimumGib()) + " GiB." : "."));
        return (costed.share() < Notice.UNMEASURED ? Notice.of(code, Notice.UNMEASURED, costed.statement()) : costed)
                .settledBy(
                        Keys.STORAGE.path(),
                        "Set " + key + ".product to " + entry.product()
                                + (entry.minimumGib() == chosen.entry().minimumGib()
                                        ? "."
                                        : " and " + key + ".minimumGib to " + (long) entry.minimumGib() + "."));
    }

    private static String words(Throughput demand) {
        return Words.number(Math.ceil(demand.readMibPerSecond())) + " MiB/s of reads and "
                + Words.number(Math.ceil(demand.writeMibPerSecond())) + " of writes.";
    }
}
