package org.liftplan.core.estimate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.liftplan.core.Fixtures.APRIL;
import static org.liftplan.core.Fixtures.HOUR;
import static org.liftplan.core.Fixtures.bare;
import static org.liftplan.core.Fixtures.estimate;

import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.liftplan.core.Fixtures;
import org.liftplan.core.estimate.charges.Line;
import org.liftplan.core.estimate.storage.BusyHourIo;
import org.liftplan.core.estimate.storage.StorageComparison;
import org.liftplan.core.estimate.storage.StorageOption;
import org.liftplan.core.estimate.storage.StorageOption.Fit;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.support.Notice;
import org.liftplan.core.workload.Workload;
import org.liftplan.pricing.Catalog;
import org.liftplan.pricing.Throughput;

class StorageComparisonTest {
    private static final String SLURM = "machines.mostTypes=8";
    private static final long MIB = 1 << 20;

    private final List<String> rows = new ArrayList<>();

    /** A run of one CPU that reads at a steady rate, and writes a quarter as much. A negative rate is not measured. */
    private void run(String account, int firstHour, int hours, long readMibPerSecond) {
        long start = APRIL + (long) firstHour * HOUR;
        long seconds = (long) hours * HOUR;
        long read = readMibPerSecond * MIB * seconds;
        String rest = "|" + account + "|COMPLETED|" + start + "|" + (start + seconds) + "|" + seconds
                + "|cpu=1,mem=1G,node=1|";
        int id = rows.size() + 1;
        rows.add(id + rest + "|");
        rows.add(id + ".batch" + rest + (read < 0 ? "|" : "fs/disk=" + read + "|fs/disk=" + read / 4));
    }

    private Workload history() {
        return Fixtures.workload(Fixtures.read(
                ZoneOffset.UTC,
                "JobID|Account|State|Start|End|ElapsedRaw|AllocTRES|TRESUsageInTot|TRESUsageOutTot",
                String.join("\n", rows)));
    }

    private static double reads(Workload workload, String... settings) {
        return BusyHourIo.of(workload, bare(settings)).orElseThrow().readMibPerSecond();
    }

    private static StorageComparison compare(String storage, double read, double write, String... settings) {
        List<String> all = new ArrayList<>(List.of(settings));
        all.add("storage=" + storage);
        return new StorageComparison(
                Catalog.bundled(), bare(all.toArray(String[]::new)), Optional.of(new Throughput(read, write)));
    }

    private static Optional<Notice> notice(Estimate estimate, String code) {
        return estimate.notices().stream()
                .filter(one -> one.code().equals(code))
                .findFirst();
    }

    @Test
    void aBusyHourIgnoresIdleHoursAndRarePeaksAndFollowsTheFilter() {
        // Of 100 hours with I/O, 90 read 100 MiB/s, 7 read 400 and 3 read 1,000. Then 5,000 hours are idle.
        run("lab", 0, 100, 100);
        run("core", 10, 10, 300);
        run("core", 12, 3, 600);
        run("lab", 5100, 1, 0);
        Workload history = history();

        assertThat(reads(history)).isCloseTo(400, within(0.01));
        assertThat(BusyHourIo.of(history, bare()).orElseThrow().writeMibPerSecond())
                .isCloseTo(100, within(0.01));
        assertThat(reads(history, "filter={account: [lab]}")).isCloseTo(100, within(0.01));
        assertThat(reads(history, "rules=[{when: {account: [lab]}, exclude: true}]"))
                .isCloseTo(900, within(0.01));
    }

    @Test
    void aBusyHourIsNeverBelowTheMean() {
        run("lab", 0, 100, 1);
        run("lab", 0, 2, 5000);

        assertThat(reads(history())).isCloseTo(101, within(0.01));
    }

    @Test
    void unmeasuredRunsAreLikeTheOthersUntilTheyAreMost() {
        run("lab", 0, 10, 100);
        run("lab", 0, 10, 100);
        run("lab", 0, 10, -1);
        assertThat(reads(history())).isCloseTo(300, within(0.01));

        run("lab", 0, 20, -1);
        assertThat(BusyHourIo.of(history(), bare())).isEmpty();
    }

    @Test
    void withoutFiguresTheThroughputIsUnknownUntilItIsStated() {
        run("lab", 0, 730, 0);
        String storage = "storage=[{product: filestore-basic-hdd, gib: 2048}]";

        Estimate unknown = estimate(history(), bare(storage));
        assertThat(unknown.storage().demand()).isEmpty();
        assertThat(unknown.storage().cheapest()).isEmpty();
        assertThat(unknown.storage().chosen().orElseThrow().fit()).isEqualTo(Fit.DEMAND_UNKNOWN);

        Estimate stated = estimate(history(), bare(storage, "throughput={mibPerSecond: 200, writePercent: 10}"));
        assertThat(stated.storage().demand()).contains(new Throughput(180, 20));
        assertThat(notice(stated, "storage-too-slow")).isPresent();
    }

    /** The figures are those of Google's tables of limits. */
    @ParameterizedTest
    @CsvSource({
        "filestore-basic-hdd, 1024, 100, 100",
        "filestore-basic-hdd, 10240, 180, 120",
        "filestore-basic-ssd, 2560, 1200, 350",
        "filestore-basic-ssd, 130866, 2400, 700",
        "filestore-zonal, 9984, 2535, 858",
        "filestore-zonal, 102400, 26000, 8800",
        "filestore-regional, 9984, 1170, 975",
        "filestore-regional, 10240, 2600, 880",
        // 72,000 GiB at 125 MB/s a TiB is 8,789 MB/s.
        "managed-lustre-125, 72000, 8382, 8382",
        // A small second instance holds little of the data, so it takes little of the load.
        "filestore-basic-ssd, 67993, 1247, 364"
    })
    void throughputIsGooglesAtEachSize(String product, double gib, double read, double write) {
        Throughput limits = Catalog.bundled()
                .lineup()
                .storageProduct(product)
                .orElseThrow()
                .throughput(gib)
                .orElseThrow();

        assertThat(limits.readMibPerSecond()).isCloseTo(read, within(0.5));
        assertThat(limits.writeMibPerSecond()).isCloseTo(write, within(0.5));
    }

    @ParameterizedTest
    @CsvSource({
        "20480, 80, 20, us-central1, filestore-basic-hdd, 0, 3276.8",
        // Either alone would fit in 180 and 120 MiB/s, but not both.
        "20480, 150, 60, us-central1, filestore-zonal, 0, 5120",
        // 1,040 / 260 + 264 / 88 is 7 TiB.
        "1024, 1040, 264, us-central1, filestore-zonal, 7168, 1792",
        // Zonal would need 4.25 TiB, for $1,088.
        "1024, 1100, 0, us-central1, filestore-basic-ssd, 0, 768",
        "204800, 2000, 500, us-central1, managed-lustre-125, 0, 31320",
        // Lustre has no price there, so two full instances hold the data.
        "204800, 2000, 500, us-east1, filestore-zonal, 0, 51200"
    })
    void theCheapestThatServes(
            long gib, double read, double write, String region, String product, double minimumGib, double usd) {
        StorageOption best = compare(
                        "[{product: filestore-regional, gib: " + gib + "}]", read, write, "region=" + region)
                .cheapest()
                .orElseThrow();

        assertThat(best.entry().product()).isEqualTo(product);
        assertThat(best.entry().minimumGib()).isEqualTo(minimumGib);
        assertThat(best.monthlyUsd()).isCloseTo(usd, within(1e-6));
    }

    @Test
    void whatNoBlueprintCanCreateIsShownAndNeverProposed() {
        StorageComparison compared = compare("[{product: filestore-zonal, gib: 10240}]", 1410, 0);

        // Twice the 705 MiB/s of 30,000 IOPS.
        StorageOption custom = compared.files().stream()
                .filter(option -> option.entry().product().equals("filestore-zonal-custom"))
                .findFirst()
                .orElseThrow();
        assertThat(custom.monthlyUsd()).isCloseTo(20 + 10_240 * 0.12 + 60_000 * 0.0145, within(1e-6));
        assertThat(compared.canTake(custom)).isFalse();
        assertThat(compared.cheapest()).isEqualTo(compared.chosen());
    }

    @Test
    void otherFileSystemsTakeTheirPartOfTheDemand() {
        String home = "{product: filestore-basic-hdd, gib: 1024}";

        assertThat(compare("[" + home + "]", 1250, 0).chosen().orElseThrow().fit())
                .isEqualTo(Fit.TOO_SLOW);
        assertThat(compare("[" + home + ", {product: filestore-basic-ssd, gib: 2560}]", 1250, 0)
                        .chosen()
                        .orElseThrow()
                        .fit())
                .isEqualTo(Fit.SERVES);
    }

    @Test
    void slowStorageIsANoticeWhoseStakeIsTheCostOfItsRemedy() {
        run("lab", 0, 730, 400);
        Scenario slow = bare("storage=[{product: filestore-basic-hdd, gib: 20480, backup: {product: gcs-archive}}]");
        Estimate before = estimate(history(), slow);

        Notice notice = notice(before, "storage-too-slow").orElseThrow();
        assertThat(notice.usd()).isCloseTo(20_480 * (0.25 - 0.16), within(1e-6));
        assertThat(notice.setting()).isEqualTo("storage");
        assertThat(notice.text()).contains("Set storage[0].product to filestore-zonal.");

        Estimate after =
                estimate(history(), before.storage().cheapest().orElseThrow().applyTo(slow));
        assertThat(after.usd(Line.STORAGE)).isCloseTo(20_480 * (0.25 + 0.0012), within(1e-6));
        assertThat(notice(after, "storage-too-slow")).isEmpty();
    }

    @Test
    void aDemandThatNothingServesIsSaid() {
        run("lab", 0, 730, 30_000);
        Estimate estimate =
                estimate(history(), bare("region=us-east1", "storage=[{product: filestore-zonal, gib: 1024}]"));

        assertThat(notice(estimate, "storage-too-slow").orElseThrow().text()).contains("No file system");
    }

    @Test
    void slurmNeedsAFileSystemAndBatchDoesNot() {
        run("lab", 0, 730, 10);
        String bucket = "storage=[{product: gcs-standard, gib: 1024}]";

        assertThat(notice(estimate(history(), bare(SLURM, bucket)), "no-file-system"))
                .isPresent();
        assertThat(notice(estimate(history(), bare(bucket)), "no-file-system")).isEmpty();
        assertThat(compare("[{product: pd-standard, gib: 1024}]", 1, 1)
                        .cheapest()
                        .orElseThrow()
                        .entry()
                        .product())
                .isEqualTo("filestore-basic-hdd");
    }

    @Test
    void classesAreComparedWithTheirRetrievalAndTheUsersOwnPrices() {
        StorageComparison compared = compare(
                "[{product: gcs-archive, gib: 1000, retrievedGibPerMonth: 1000}]",
                1,
                1,
                "priceOverrides={storage/global/gcs-nearline/retrieval/on_demand: 0.005}");

        assertThat(compared.classes().stream()
                        .mapToDouble(StorageOption::monthlyUsd)
                        .toArray())
                .containsExactly(new double[] {20, 10 + 5, 4 + 20, 1.2 + 50}, within(1e-9));
        assertThat(compared.classes()).map(compared::minimumDays).containsExactly(0, 30, 90, 365);
    }
}
