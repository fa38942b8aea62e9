package org.liftplan.core.store;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.h2.util.JdbcUtils;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.task.Progress;
import org.liftplan.core.task.Refusal;

/** The one connection to a data folder, which one process holds at a time. Any thread may use it. */
public final class Database implements AutoCloseable {
    private final DataFolder folder;
    private final Schema schema;

    /** H2 shuts a database down when the disk or the heap is full. It is then null until it is next needed. */
    private @Nullable Connection connection;

    private boolean inTransaction;
    private boolean closed;

    /** Reads the current row of a result. */
    @FunctionalInterface
    interface RowReader<T> {
        T read(ResultSet row) throws SQLException;
    }

    private Database(DataFolder folder, Schema schema) {
        this.folder = folder;
        this.schema = schema;
    }

    /** Opens the database in a folder, making both if need be. */
    public static Database open(Path path) {
        return open(path, Schema.CURRENT);
    }

    static Database open(Path path, Schema schema) {
        Database database = new Database(DataFolder.lock(path), schema);
        try {
            database.connection();
            return database;
        } catch (RuntimeException | OutOfMemoryError e) {
            database.close();
            throw e;
        }
    }

    public Path folder() {
        return folder.path();
    }

    /** Does some work all or nothing, and makes sure that it has reached the disk. */
    public synchronized void atomically(Runnable work) {
        if (inTransaction) {
            work.run();
            return;
        }
        Connection open = connection();
        inTransaction = true;
        try {
            open.setAutoCommit(false);
            work.run();
            open.commit();
            update("CHECKPOINT SYNC");
            Seal.saved(folder(), H2File.age(open));
        } catch (SQLException | IOException e) {
            throw failure(e);
        } finally {
            inTransaction = false;
            endTransaction(open);
        }
    }

    /** Writes a backup, while other threads wait. */
    public synchronized void backUp(OutputStream out, Progress progress) throws IOException {
        // Connecting checks the file, so that a damaged one never replaces a good backup.
        connection();
        disconnect();
        BackupZip.pack(folder(), out, progress);
    }

    synchronized <T> List<T> query(String sql, RowReader<T> reader, Object... values) {
        try (PreparedStatement statement = connection().prepareStatement(sql);
                ResultSet rows = bind(statement, values).executeQuery()) {
            List<T> results = new ArrayList<>();
            while (rows.next()) {
                results.add(reader.read(rows));
            }
            return results;
        } catch (SQLException e) {
            throw failure(e);
        }
    }

    /** Returns the number of rows changed. */
    synchronized int update(String sql, Object... values) {
        try (PreparedStatement statement = connection().prepareStatement(sql)) {
            return bind(statement, values).executeUpdate();
        } catch (SQLException e) {
            throw failure(e);
        }
    }

    @Override
    public synchronized void close() {
        if (!closed) {
            closed = true;
            try (folder) {
                disconnect();
            }
        }
    }

    private synchronized Connection connection() {
        if (closed) {
            throw new Refusal("The data folder " + folder() + " has been closed.");
        }
        if (connection == null) {
            try {
                connection = schema.connect(folder);
            } catch (IOException | SQLException e) {
                throw StoreFailures.of(folder(), e);
            }
        }
        return connection;
    }

    /** Every change is on the disk by now, so a failure here loses nothing, and the next opening checks the file. */
    private void disconnect() {
        Connection open = connection;
        if (open == null) {
            return;
        }
        try {
            int version = Schema.versionOf(open);
            open.close();
            connection = null;
            if (H2File.header(folder()).closed()) {
                Compaction.ifWorthwhile(folder);
                Seal.close(folder(), version);
            }
        } catch (SQLException | IOException e) {
            abandon();
        }
    }

    /** A failure to roll back must not hide the failure that called for it. */
    private void endTransaction(Connection open) {
        try {
            open.rollback();
            open.setAutoCommit(true);
        } catch (SQLException | OutOfMemoryError e) {
            abandon();
        }
    }

    private Refusal failure(Exception e) {
        if (!inTransaction) {
            abandon();
        }
        return StoreFailures.of(folder(), e);
    }

    private void abandon() {
        if (connection != null) {
            JdbcUtils.closeSilently(connection);
            connection = null;
        }
    }

    private static PreparedStatement bind(PreparedStatement statement, Object... values) throws SQLException {
        for (int i = 0; i < values.length; i++) {
            statement.setObject(i + 1, values[i]);
        }
        return statement;
    }
}
