package org.liftplan.core.service;

import java.time.ZoneId;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.ingest.Ledger;
import org.liftplan.core.ingest.Reading;
import org.liftplan.core.ingest.mapping.ColumnMapping;
import org.liftplan.core.workload.Segment;
import org.liftplan.core.workload.Workload;

/** Files that have been read, with the workload that they make and the ledger of their rows. */
public final class Import {
    private final List<String> files;
    private final Reading reading;
    private final List<Segment> earlier;
    private final ZoneId zone;
    private @Nullable Workload workload;

    Import(List<String> files, Reading reading, List<Segment> earlier, ZoneId zone) {
        this.files = files;
        this.reading = reading;
        this.earlier = earlier;
        this.zone = zone;
    }

    public List<String> files() {
        return files;
    }

    /** These files, together with any imports that they were merged into. */
    public synchronized Workload workload() {
        if (workload == null) {
            workload = Workload.of(
                    Stream.concat(earlier.stream(), Stream.of(reading.records()))
                            .toList(),
                    zone);
        }
        return workload;
    }

    public Ledger ledger() {
        return reading.ledger(workload(), earlier);
    }

    /** What was skipped or assumed in reading the files, a sentence each. They are not stored, so show them now. */
    public List<String> notes() {
        return reading.notes();
    }

    List<ColumnMapping> mappings() {
        return reading.mappings();
    }

    Segment records() {
        return reading.records();
    }

    Import after(List<Segment> segments, ZoneId workloadZone) {
        return segments.equals(earlier) && workloadZone.equals(zone)
                ? this
                : new Import(files, reading, segments, workloadZone);
    }

    Import alone() {
        return after(List.of(), zone);
    }
}
