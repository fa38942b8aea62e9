package org.liftplan.core.store;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.liftplan.core.ingest.Ledger;
import org.liftplan.core.task.Progress;
import org.liftplan.core.workload.YarnTally;
import org.liftplan.core.workload.columns.Segment;

/** Workloads and their segments. */
public record WorkloadStore(Database database) {

    /** Stands in place of a column's name for a {@link YarnTally}. */
    private static final String TALLY = "YARN_TALLY";

    private static final String LAST_WITH_YARN =
            "(SELECT MAX(id) FROM segment WHERE workload = ? AND applications IS NOT NULL)";
    private static final String DROP_TALLY =
            "DELETE FROM chunk WHERE column_name = ? AND segment IN (SELECT id FROM segment WHERE workload = ";

    /** What is kept of a workload besides its segments. */
    public record Header(String name, ZoneId zone, boolean madeUp) {}

    /** What is kept of an import besides its records. */
    public record Import(long id, Instant importedAt, List<String> files, Ledger ledger) {}

    public List<Header> headers() {
        return database.query(
                "SELECT name, zone, made_up FROM workload ORDER BY LOWER(name)",
                row -> new Header(row.getString(1), ZoneId.of(row.getString(2)), row.getBoolean(3)));
    }

    /** In the order of their import; none for a name that is not stored. */
    public List<Segment> segments(String workload) {
        return database.query(
                "SELECT * FROM segment WHERE workload = ? ORDER BY id",
                row -> StoredSegment.of(database, row),
                workload);
    }

    public List<Import> imports(String workload) {
        return database.query(
                "SELECT * FROM segment WHERE workload = ? ORDER BY id",
                row -> new Import(
                        row.getLong("id"),
                        row.getObject("imported_at", Instant.class),
                        files(row.getLong("id")),
                        ledger(row)),
                workload);
    }

    /** The files and folders that any stored workload was imported from. */
    public List<String> importedFiles() {
        return database.query("SELECT DISTINCT path FROM segment_file", row -> row.getString(1));
    }

    /**
     * Adds a segment to a workload, making the workload if need be. All or nothing, also when cancelled. The ledger is
     * asked for last, so that it can be worked out while the records are written.
     */
    public void add(Header header, Segment segment, List<String> files, Supplier<Ledger> counts, Progress progress) {
        database.atomically(() -> {
            String zone = header.zone().getId();
            database.update(
                    "MERGE INTO workload (name, zone, made_up) VALUES (?, ?, ?)", header.name(), zone, header.madeUp());
            long id = database.query(
                            "SELECT id FROM FINAL TABLE (INSERT INTO segment (imported_at, workload, records, runs, steps, never_started,"
                                    + " running, duplicates, rejected) VALUES (CURRENT_TIMESTAMP, ?, ?, 0, 0, 0, 0, 0, 0))",
                            row -> row.getLong(1),
                            header.name(),
                            segment.size())
                    .get(0);
            StoredSegment.write(database, id, segment, progress);
            Ledger ledger = counts.get();
            database.update(
                    "UPDATE segment SET runs = ?, steps = ?, never_started = ?, running = ?, duplicates = ?, rejected = ? WHERE id = ?",
                    ledger.runs(),
                    ledger.steps(),
                    ledger.neverStarted(),
                    ledger.running(),
                    ledger.duplicates(),
                    ledger.rejected(),
                    id);
            for (int i = 0; i < files.size(); i++) {
                database.insert("segment_file", id, i, files.get(i));
            }
            for (int i = 0; i < ledger.problems().size(); i++) {
                Ledger.Problem problem = ledger.problems().get(i);
                database.insert("rejected_row", id, i, problem.file(), problem.line(), problem.reason());
            }
        });
    }

    /** What a workload keeps for all its scenarios. Format 1 has no such column. */
    public Optional<String> site(String workload) {
        return database.queryFirst(
                        "SELECT * FROM workload WHERE name = ?",
                        row -> Database.valueOf(row, "site", String.class),
                        workload)
                .flatMap(site -> site);
    }

    public void setSite(String workload, String site) {
        database.atomically(() -> database.update("UPDATE workload SET site = ? WHERE name = ?", site, workload));
    }

    /** The patterns of the site's own job names, one to a line. */
    public String namePatterns(String workload) {
        return database.queryFirst(
                        "SELECT * FROM workload WHERE name = ?",
                        row -> Database.valueOf(row, "name_patterns", String.class),
                        workload)
                .flatMap(lines -> lines)
                .orElse("");
    }

    public void setNamePatterns(String workload, String lines) {
        database.atomically(
                () -> database.update("UPDATE workload SET name_patterns = ? WHERE name = ?", lines, workload));
    }

    /** The tally of a workload's applications, if one was kept and no import has changed them since. */
    public Optional<YarnTally> tally(String workload) {
        return database.queryFirst(
                        "SELECT data FROM chunk WHERE column_name = ? AND segment = " + LAST_WITH_YARN,
                        row -> row.getBytes(1),
                        TALLY,
                        workload)
                .map(chunk -> YarnCodec.decode(chunk, YarnTally.class));
    }

    /** Keeps a tally with the latest import of YARN's files, in place of any earlier one. */
    public void setTally(String workload, YarnTally tally) {
        database.atomically(() -> {
            database.update(DROP_TALLY + "?)", TALLY, workload);
            database.update(
                    "INSERT INTO chunk VALUES (" + LAST_WITH_YARN + ", ?, FALSE, 0, ?)",
                    workload,
                    TALLY,
                    YarnCodec.write(tally));
        });
    }

    public void dropImport(long id) {
        database.atomically(() -> {
            database.update(DROP_TALLY + "(SELECT workload FROM segment WHERE id = ?))", TALLY, id);
            database.update("DELETE FROM segment WHERE id = ?", id);
        });
    }

    /** Notes that nothing from a sample is left in a workload. */
    public void markReal(String workload) {
        database.atomically(() -> database.update("UPDATE workload SET made_up = FALSE WHERE name = ?", workload));
    }

    public void delete(String workload) {
        database.atomically(() -> database.update("DELETE FROM workload WHERE name = ?", workload));
    }

    private Ledger ledger(ResultSet row) throws SQLException {
        return new Ledger(
                count(row, "runs"),
                count(row, "steps"),
                count(row, "never_started"),
                count(row, "running"),
                count(row, "duplicates"),
                count(row, "rejected"),
                problems(row.getLong("id")));
    }

    private static long count(ResultSet row, String column) throws SQLException {
        return Database.valueOf(row, column, Long.class).orElse(Ledger.UNKNOWN);
    }

    private List<String> files(long segment) {
        return database.query(
                "SELECT path FROM segment_file WHERE segment = ? ORDER BY ordinal", row -> row.getString(1), segment);
    }

    private List<Ledger.Problem> problems(long segment) {
        return database.query(
                "SELECT path, line, reason FROM rejected_row WHERE segment = ? ORDER BY ordinal",
                row -> new Ledger.Problem(row.getString(1), row.getLong(2), row.getString(3)),
                segment);
    }
}
