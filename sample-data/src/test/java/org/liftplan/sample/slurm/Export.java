package org.liftplan.sample.slurm;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A generated export, with each job row joined to the step rows that follow it. */
record Export(String header, List<Entry> entries) {
    static final Export DEFAULT = of(SampleLab.DEFAULT_JOBS, SampleLab.DEFAULT_SEED);

    record Entry(Row job, List<Row> steps) {}

    static Export of(int jobs, long seed) {
        List<String> lines = new String(bytes(jobs, seed), UTF_8).lines().toList();
        var entries = new ArrayList<Entry>();
        for (String line : lines.subList(1, lines.size())) {
            var row = new Row(line);
            if (row.isStep()) {
                entries.get(entries.size() - 1).steps().add(row);
            } else {
                entries.add(new Entry(row, new ArrayList<>()));
            }
        }
        return new Export(lines.get(0), entries);
    }

    static byte[] bytes(int jobs, long seed) {
        var out = new ByteArrayOutputStream();
        try {
            SampleLab.write(out, jobs, seed, count -> {});
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return out.toByteArray();
    }

    Stream<Row> jobs() {
        return entries.stream().map(Entry::job);
    }

    Stream<Row> jobsIn(String state) {
        return jobs().filter(job -> job.state().equals(state));
    }

    Stream<Row> runs() {
        return jobs().filter(Row::started);
    }

    Stream<Row> steps() {
        return entries.stream().flatMap(entry -> entry.steps().stream());
    }

    Stream<Entry> entriesIn(String state) {
        return entries.stream().filter(entry -> entry.job().state().equals(state));
    }
}
