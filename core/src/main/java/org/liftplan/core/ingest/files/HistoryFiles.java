package org.liftplan.core.ingest.files;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.liftplan.core.ingest.Preview;
import org.liftplan.core.ingest.ReadOptions;
import org.liftplan.core.ingest.Reading;
import org.liftplan.core.ingest.ReadingBuilder;
import org.liftplan.core.ingest.slurm.SacctText;
import org.liftplan.core.task.Progress;
import org.liftplan.core.task.Refusal;

/** Reads the files of one import. */
public final class HistoryFiles {
    private HistoryFiles() {}

    /** Reads files, and the files of folders, into one segment. */
    public static Reading read(List<Path> paths, ReadOptions options, Progress progress) {
        List<Path> files = expand(paths);
        double size = Math.max(
                1, files.stream().mapToLong(file -> file.toFile().length()).sum());
        AtomicLong done = new AtomicLong();
        ReadingBuilder all = new ReadingBuilder();
        for (Path file : files) {
            try (InputStream in = Files.newInputStream(file)) {
                Reading reading = SacctText.read(
                        file.toString(),
                        in,
                        options,
                        bytes -> progress.advance("Reading", Math.min(1, done.addAndGet(bytes) / size)));
                if (files.size() == 1) {
                    return reading;
                }
                all.append(reading, 0);
            } catch (IOException e) {
                throw Refusal.of("read", file, e);
            }
        }
        return all.build();
    }

    /** The start of each file. */
    public static List<Preview> preview(List<Path> paths, ReadOptions options) {
        List<Preview> previews = new ArrayList<>();
        for (Path file : expand(paths)) {
            try (InputStream in = Files.newInputStream(file)) {
                previews.add(SacctText.preview(String.valueOf(file.getFileName()), in, options));
            } catch (IOException e) {
                throw Refusal.of("read", file, e);
            }
        }
        return previews;
    }

    private static List<Path> expand(List<Path> paths) {
        List<Path> files = new ArrayList<>();
        for (Path path : paths) {
            files.addAll(Files.isDirectory(path) ? filesIn(path) : List.of(path));
        }
        return files;
    }

    private static List<Path> filesIn(Path folder) {
        try (Stream<Path> tree = Files.walk(folder)) {
            List<Path> files = tree.filter(Files::isRegularFile)
                    .filter(file -> !String.valueOf(file.getFileName()).startsWith("."))
                    .sorted()
                    .toList();
            if (files.isEmpty()) {
                throw new Refusal(
                        "The folder " + folder + " holds no files. Choose the folder or the file of a sacct export.");
            }
            return files;
        } catch (IOException e) {
            throw Refusal.of("read", folder, e);
        }
    }
}
