package org.liftplan.core.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import org.h2.jdbcx.JdbcDataSource;
import org.liftplan.core.task.Refusal;

/** Creates the database and brings it up to date. */
final class Schema {
    /** The number of the last script in {@code migrations}.  */
    static final int VERSION = 1;

    private static final String NAME = "liftplan";
    private static final String DRAFT = "liftplan-migrating";
    private static final String SUFFIX = ".mv.db";

    private Schema() {}

    /** Connects to an up-to-date database in a folder that this process has locked. */
    static Connection connect(Path folder) throws IOException, SQLException {
        int version = 0;
        if (Files.exists(folder.resolve(NAME + SUFFIX))) {
            Connection connection = source(folder, NAME).getConnection();
            try {
                version = version(connection);
            } finally {
                if (version != VERSION) {
                    connection.close();
                }
            }
            if (version == VERSION) {
                return connection;
            }
            if (version > VERSION) {
                throw new Refusal("The data in " + folder
                        + " was saved by a newer Liftplan. Update Liftplan to open it; nothing was changed.");
            }
        }
        migrate(folder, version);
        return source(folder, NAME).getConnection();
    }

    /** H2 cannot roll back a change of tables, so a copy is migrated and then takes the place of the original. */
    private static void migrate(Path folder, int from) throws IOException {
        Path database = folder.resolve(NAME + SUFFIX);
        Path draft = folder.resolve(DRAFT + SUFFIX);
        Files.deleteIfExists(draft);
        if (Files.exists(database)) {
            Files.copy(
                    database,
                    folder.resolve(NAME + "-v" + from + "-backup" + SUFFIX),
                    StandardCopyOption.REPLACE_EXISTING);
            Files.copy(database, draft);
        }
        try (Connection connection = source(folder, DRAFT).getConnection();
                Statement statement = connection.createStatement()) {
            for (int version = from + 1; version <= VERSION; version++) {
                statement.execute("RUNSCRIPT FROM 'classpath:/org/liftplan/core/store/migrations/" + version
                        + ".sql' CHARSET 'UTF-8'");
            }
            statement.execute("UPDATE format SET version = " + VERSION);
        } catch (SQLException e) {
            throw new IOException("its tables could not be set up (" + Database.firstLine(e) + ")", e);
        }
        Files.move(draft, database, StandardCopyOption.ATOMIC_MOVE);
    }

    private static int version(Connection connection) throws SQLException {
        try (Statement statement = connection.createStatement();
                ResultSet result = statement.executeQuery("SELECT version FROM format")) {
            return result.next() ? result.getInt(1) : 0;
        }
    }

    /** With {@code retry:} an interrupted thread does not close the file; with no write delay a commit outlives a crash. */
    private static JdbcDataSource source(Path folder, String name) {
        JdbcDataSource source = new JdbcDataSource();
        source.setURL(
                "jdbc:h2:retry:" + folder.resolve(name) + ";WRITE_DELAY=0;DB_CLOSE_ON_EXIT=FALSE;TRACE_LEVEL_FILE=0");
        return source;
    }
}
