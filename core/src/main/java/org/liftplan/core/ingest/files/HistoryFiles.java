package org.liftplan.core.ingest.files;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.liftplan.core.ingest.Preview;
import org.liftplan.core.ingest.ReadOptions;
import org.liftplan.core.ingest.Reading;
import org.liftplan.core.ingest.ReadingBuilder;
import org.liftplan.core.ingest.slurm.ExportCommand;
import org.liftplan.core.ingest.slurm.NoHistory;
import org.liftplan.core.ingest.slurm.logs.JobLog;
import org.liftplan.core.ingest.slurm.runs.RunReader;
import org.liftplan.core.ingest.slurm.table.MappedTable;
import org.liftplan.core.ingest.slurm.table.Tabular;
import org.liftplan.core.task.Progress;
import org.liftplan.core.task.Refusal;

/** Reads the files of one import. */
public final class HistoryFiles {
    private HistoryFiles() {}

    /** Reads files, and the files of folders and archives, into one segment. */
    public static Reading read(List<Path> paths, ReadOptions options, Progress progress) {
        List<Reading> readings = new ArrayList<>();
        List<String> skipped = new ArrayList<>();
        new Walk(progress, new Walk.Visitor() {
                    @Override
                    public void table(String file, Tabular table, boolean oneOfMany) throws IOException {
                        readings.add(withJobs(file, new MappedTable(file, table, options, oneOfMany).read()));
                    }

                    @Override
                    public void log(String file, JobLog log, InputStream in) throws IOException {
                        RunReader runs = new RunReader(file, options.zone());
                        log.read(file, in, runs);
                        readings.add(withJobs(file, runs.finish()));
                    }

                    @Override
                    public void skip(String file, String sentence) {
                        skipped.add("Skipped: " + sentence);
                    }
                })
                .over(paths);
        if (readings.isEmpty()) {
            throw new Refusal("None of the files is a job history.\n"
                    + skipped.stream().limit(10).map(note -> note + "\n").collect(Collectors.joining())
                    + ExportCommand.advice());
        }
        return (readings.size() == 1 ? readings.get(0) : joined(readings)).with(skipped, List.of());
    }

    /** The start of each file. */
    public static List<Preview> preview(List<Path> paths, ReadOptions options) {
        List<Preview> previews = new ArrayList<>();
        new Walk(Progress.NONE, new Walk.Visitor() {
                    @Override
                    public void table(String file, Tabular table, boolean oneOfMany) {
                        previews.add(new MappedTable(shortName(file), table, options, oneOfMany).preview());
                    }

                    @Override
                    public void log(String file, JobLog log, InputStream in) throws IOException {
                        previews.add(log.preview(shortName(file), in));
                    }

                    @Override
                    public void skip(String file, String sentence) {
                        previews.add(Preview.ofSkipped(shortName(file), sentence));
                    }
                })
                .over(paths);
        return previews;
    }

    private static String shortName(String file) {
        return file.substring(Math.max(file.lastIndexOf('/'), file.lastIndexOf(File.separatorChar)) + 1);
    }

    /** Lets go of each part as it is copied, so that a large import is not held twice. */
    private static Reading joined(List<Reading> parts) {
        ReadingBuilder all = new ReadingBuilder();
        while (!parts.isEmpty()) {
            all.append(parts.remove(0), 0);
        }
        return all.build();
    }

    /** A file of which every row is rejected is a history that was misread, so it stops the import even in a folder. */
    private static Reading withJobs(String file, Reading reading) {
        if (reading.records().size() > 0) {
            return reading;
        }
        throw reading.problems().stream()
                .findFirst()
                .map(first -> ExportCommand.refuse(
                        file, "has no row that can be read. Line " + first.line() + ": " + first.reason()))
                .orElseGet(
                        () -> new NoHistory(file, reading.steps() > 0 ? "has steps but no jobs." : "holds no jobs."));
    }
}
