package org.liftplan.core;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.List;
import org.liftplan.core.estimate.Estimate;
import org.liftplan.core.ingest.ReadOptions;
import org.liftplan.core.ingest.Reading;
import org.liftplan.core.ingest.formats.HistoryFiles;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.scenario.ScenarioFormat;
import org.liftplan.core.task.Progress;
import org.liftplan.core.workload.Measure;
import org.liftplan.core.workload.Usage;
import org.liftplan.core.workload.Work;
import org.liftplan.core.workload.WorkKind;
import org.liftplan.core.workload.Workload;
import org.liftplan.pricing.Catalog;

/** Histories and scenarios for tests, read by the real importer. */
public final class Fixtures {
    public static final ZoneId LAB_ZONE = ZoneId.of("America/New_York");

    /** 2026-04-01 00:00 UTC. */
    public static final long APRIL = 1_775_001_600L;

    public static final long HOUR = 3600;
    public static final long DAY = 24 * HOUR;
    public static final String HEADER =
            "JobID|User|Account|Partition|State|Submit|Start|End|ElapsedRaw|AllocTRES|JobName";

    private Fixtures() {}

    /** A file under src/test/resources. */
    public static Path file(String name) {
        try {
            return Path.of(Fixtures.class.getResource("/" + name).toURI());
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }

    public static Reading read(Path file, ZoneId zone) {
        return HistoryFiles.read(List.of(file), ReadOptions.in(zone), Progress.NONE);
    }

    /** Reads lines of text as a file named jobs.txt. */
    public static Reading read(ZoneId zone, String... lines) {
        try {
            Path folder = Files.createTempDirectory("liftplan-test");
            Path file = Files.writeString(folder.resolve("jobs.txt"), String.join("\n", lines) + "\n");
            try {
                return read(file, zone);
            } finally {
                Files.delete(file);
                Files.delete(folder);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static Workload workload(Reading... imports) {
        return Workload.of(Arrays.stream(imports).map(Reading::records).toList(), ZoneOffset.UTC);
    }

    /** Nine days of a real Slurm 22.05 cluster, in the recommended export. */
    public static Workload lab() {
        return workload(read(file("slurm/recommended.txt"), LAB_ZONE));
    }

    /** A history of rows in the columns of {@link #HEADER}. */
    public static Workload history(String... rows) {
        return workload(read(ZoneOffset.UTC, HEADER, String.join("\n", rows)));
    }

    /** What a history's finished runs held. */
    public static Usage usage(Workload workload) {
        return Work.finished(WorkKind.RUNS, workload).usage();
    }

    public static long cpuSeconds(Workload workload) {
        return usage(workload).total(Measure.CPU_SECONDS).known();
    }

    /** A completed job of account lab, which starts some seconds into April. */
    public static String job(int id, long startsAfter, long seconds, String tres) {
        long start = APRIL + startsAfter;
        return id + "|ana|lab|compute|COMPLETED|" + start + "|" + start + "|" + (start + seconds) + "|" + seconds + "|"
                + tres + "|job" + id;
    }

    /** A scenario with no overheads, equal speeds and any number of machine types, changed by settings such as {@code "purchase=spot"}. */
    public static Scenario bare(String... settings) {
        Scenario scenario = ScenarioFormat.read("{period: whole, servers: [], storage: [], "
                + " machines: {reserveMemory: false, processor: equal, mostTypes: null},"
                + " placement: {startupSeconds: 0, bootDiskGib: 0}}");
        for (String setting : settings) {
            String[] parts = setting.split("=", 2);
            scenario = ScenarioFormat.withYaml(scenario, parts[0], parts[1]);
        }
        return scenario;
    }

    /** Prices on the day of the bundled catalog. */
    public static Estimate estimate(Workload workload, Scenario scenario) {
        return Estimate.of(
                workload, scenario, Catalog.bundled(), Catalog.bundled().asOf());
    }
}
