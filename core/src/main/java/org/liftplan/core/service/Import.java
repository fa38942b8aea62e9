package org.liftplan.core.service;

import java.time.ZoneId;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.ingest.Ledger;
import org.liftplan.core.ingest.Reading;
import org.liftplan.core.ingest.mapping.ColumnMapping;
import org.liftplan.core.workload.JobNumbers;
import org.liftplan.core.workload.Segment;
import org.liftplan.core.workload.Workload;

/** Files that have been read, with the workload that they make and the ledger of their rows. */
public final class Import {
    private final List<String> files;
    private final Reading reading;
    private final List<Segment> earlier;
    private final ZoneId zone;
    private @Nullable Workload workload;
    private @Nullable List<Segment> near;
    private @Nullable Workload neighbourhood;
    private @Nullable Ledger ledger;
    private @Nullable Import alone;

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
            workload = after(earlier);
        }
        return workload;
    }

    public synchronized Ledger ledger() {
        if (ledger == null) {
            ledger = reading.ledger(neighbourhood(), near());
        }
        return ledger;
    }

    /** What these files lack, and what that does to an estimate, a sentence or two each. */
    public List<String> shortcomings() {
        return earlier.isEmpty()
                ? workload().shortcomings()
                : alone().workload().shortcomingsAmong(neighbourhood());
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

    synchronized Import alone() {
        if (alone == null) {
            alone = after(List.of(), zone);
        }
        return alone;
    }

    ZoneId zone() {
        return zone;
    }

    /** These files with only the stored records that may be of the same jobs, so that a month costs the same to add to any workload. */
    private synchronized Workload neighbourhood() {
        if (neighbourhood == null) {
            neighbourhood = earlier.isEmpty() ? workload() : after(near());
        }
        return neighbourhood;
    }

    private synchronized List<Segment> near() {
        if (near == null) {
            Predicate<JobNumbers> wanted = earlier.isEmpty() ? page -> true : JobNumbers.near(reading.records());
            near = earlier.stream().map(segment -> segment.narrowed(wanted)).toList();
        }
        return near;
    }

    private Workload after(List<Segment> segments) {
        return Workload.of(
                Stream.concat(segments.stream(), Stream.of(reading.records())).toList(), zone);
    }
}
