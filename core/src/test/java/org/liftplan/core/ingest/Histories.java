package org.liftplan.core.ingest;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneOffset;
import java.util.List;
import java.util.function.Function;
import org.liftplan.core.Fixtures;
import org.liftplan.core.ingest.formats.HistoryFiles;
import org.liftplan.core.task.Progress;
import org.liftplan.core.workload.Measure;
import org.liftplan.core.workload.Usage;

/** Reads made-up and recorded histories, and totals them. */
public final class Histories {
    private static final AnswerNames FLAGS =
            new AnswerNames("--map", "--unit", "--columns", "--date-order", "--decimal");
    public static final ReadOptions UTC = ReadOptions.in(ZoneOffset.UTC).withAnswerNames(FLAGS);
    public static final ReadOptions LAB = ReadOptions.in(Fixtures.LAB_ZONE).withAnswerNames(FLAGS);
    /** The lab's history, from its accounting database. */
    public static final Totals WHOLE_LAB = new Totals(94, 24_697_760, 547_213L, 1_597_861L, 240_856_492_664L);
    /** The same without the earlier runs of requeued jobs. */
    public static final Totals LAST_RUNS = new Totals(90, 23_995_844, 547_213L, 1_565_105L, 238_346_246_776L);

    public record Totals(long runs, long cpuSeconds, Long gpuSeconds, Long nodeSeconds, Long memoryMibSeconds) {}

    private Histories() {}

    public static Totals totals(Reading... imports) {
        Usage usage = Fixtures.usage(Fixtures.workload(imports));
        return new Totals(
                usage.count(),
                usage.total(Measure.CPU_SECONDS).known(),
                usage.total(Measure.GPU_SECONDS).value(),
                usage.total(Measure.NODE_SECONDS).value(),
                usage.total(Measure.MEMORY_MIB_SECONDS).value());
    }

    public static Reading lab(String name) {
        return Fixtures.read(Fixtures.file("slurm/" + name), Fixtures.LAB_ZONE);
    }

    public static String labText(String name) {
        try {
            return Files.readString(Fixtures.file("slurm/" + name));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static Reading read(String text) {
        return read(text, UTC);
    }

    public static Reading read(String text, ReadOptions options) {
        return read(text.getBytes(UTF_8), options);
    }

    /** The file's name says nothing of its form. */
    public static Reading read(byte[] content, ReadOptions options) {
        return withFile(content, file -> HistoryFiles.read(List.of(file), options, Progress.NONE));
    }

    public static <T> T withFile(byte[] content, Function<Path, T> use) {
        try {
            Path file = Files.write(Files.createTempFile("history", ".dat"), content);
            try {
                return use.apply(file);
            } finally {
                Files.delete(file);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
