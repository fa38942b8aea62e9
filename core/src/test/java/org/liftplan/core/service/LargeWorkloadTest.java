package org.liftplan.core.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.liftplan.core.Fixtures;
import org.liftplan.core.advice.Lever;
import org.liftplan.core.advice.Limits;
import org.liftplan.core.estimate.Estimate;
import org.liftplan.core.estimate.EstimateVariants;
import org.liftplan.core.estimate.charges.Line;
import org.liftplan.core.ingest.Ledger;
import org.liftplan.core.ingest.ReadOptions;
import org.liftplan.core.scenario.Commitment;
import org.liftplan.core.task.Progress;
import org.liftplan.core.workload.Run;
import org.liftplan.core.workload.RunList;
import org.liftplan.core.workload.Workload;
import org.liftplan.core.workload.columns.Column;
import org.liftplan.core.workload.columns.ColumnPages;

/** Workloads of several pages, where reading is narrowed, searches are sampled and work is worth cancelling. */
class LargeWorkloadTest {
    private static final int JOBS = 2 * ColumnPages.ROWS + 1000;

    @TempDir
    Path folder;

    @Test
    void anImportFindsItsDuplicatesInWhicheverPagesTheyLie() throws IOException {
        Path all = export("all.txt", IntStream.rangeClosed(1, JOBS));
        Path next = export("next.txt", IntStream.concat(IntStream.of(7), IntStream.rangeClosed(JOBS - 9, JOBS + 5)));
        try (Liftplan liftplan = Liftplan.open(folder.resolve("data"))) {
            save(liftplan, all);
            Ledger ledger = save(liftplan, next).ledger();

            assertThat(List.of(ledger.runs(), ledger.duplicates())).containsExactly(5L, 11L);
            assertThat(Fixtures.cpuSeconds(liftplan.workloads().open("lab"))).isEqualTo((JOBS + 5) * 4L * 600);
        }
    }

    @Test
    void aCommitmentFoundOnASampleIsBilledExactly() throws IOException {
        // A job of ten minutes starts every minute, so ten 4-vCPU machines are always busy, for over four weeks.
        Workload steady = Fixtures.workload(
                Fixtures.read(export("steady.txt", IntStream.rangeClosed(1, 42_000)), ZoneOffset.UTC));
        Estimate plain = Fixtures.estimate(steady, Fixtures.bare("rules=[{when: {}, machine: n2-standard-4}]"));
        assertThat(EstimateVariants.sampled(plain)).isNotSameAs(plain);

        Estimate best = Liftplan.withoutStore()
                .advice()
                .optimize(plain, new Limits(Set.of(Lever.COMMITMENTS), List.of(), 3), Progress.NONE)
                .best();

        assertThat(best.scenario().discounts().commitments())
                .containsExactly(new Commitment.Resources("n2", 40, 160, 0, null, 3));
        assertThat(best.usd(Line.DISCOUNTS)).isCloseTo(-plain.totalUsd(), within(1e-6));
    }

    @Test
    void aCancelledEstimateStops() {
        Progress cancelled = new Progress() {
            @Override
            public void report(String stage, double fraction) {}

            @Override
            public boolean cancelled() {
                return true;
            }
        };

        assertThatThrownBy(
                        () -> Liftplan.withoutStore().estimates().estimate(Fixtures.lab(), Fixtures.bare(), cancelled))
                .isInstanceOf(CancellationException.class);
    }

    @Test
    void namesSortAsTheirTextDoesWhateverTheCase() {
        Random random = new Random(1);
        List<String> names = Stream.generate(() -> random.ints(1 + random.nextInt(14), 0, 5)
                        .mapToObj(letter -> "aBb_é".substring(letter, letter + 1))
                        .collect(Collectors.joining()))
                .limit(2000)
                .toList();
        Workload workload = Fixtures.history(IntStream.range(0, names.size())
                .mapToObj(id -> Fixtures.job(id + 1, 0, 60, "cpu=1").replaceFirst("job\\d+$", names.get(id)))
                .toArray(String[]::new));

        assertThat(RunList.of(workload, row -> true).sortedBy(Column.NAME, false))
                .extracting(Run::name)
                .isSortedAccordingTo(String.CASE_INSENSITIVE_ORDER);
    }

    private Path export(String name, IntStream ids) throws IOException {
        return Files.write(
                folder.resolve(name),
                Stream.concat(
                                Stream.of(Fixtures.HEADER),
                                ids.mapToObj(id -> Fixtures.job(id, 60L * id, 600, "cpu=4,mem=8G,node=1")))
                        .toList());
    }

    private static Import save(Liftplan liftplan, Path file) {
        return liftplan.imports()
                .save(
                        "lab",
                        liftplan.imports().read(List.of(file), ReadOptions.in(ZoneOffset.UTC), Progress.NONE),
                        Progress.NONE);
    }
}
