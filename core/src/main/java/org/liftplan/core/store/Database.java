package org.liftplan.core.store;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.liftplan.core.task.Refusal;

/** The one connection to a data folder, which one process holds at a time. Any thread may use it. */
public final class Database implements AutoCloseable {
    private final Path folder;
    private final FileChannel lock;
    private final Connection connection;

    /** Reads the current row of a result. */
    @FunctionalInterface
    interface RowReader<T> {
        T read(ResultSet row) throws SQLException;
    }

    private Database(Path folder, FileChannel lock, Connection connection) {
        this.folder = folder;
        this.lock = lock;
        this.connection = connection;
    }

    /** Opens the database in a folder, making both if need be. */
    public static Database open(Path path) {
        Path folder = path.toAbsolutePath().normalize();
        if (folder.toString().contains(";")) {
            throw new Refusal("The data folder's path, " + folder
                    + ", holds a semicolon, which H2 cannot take. Choose another folder.");
        }
        try {
            Files.createDirectories(folder);
            FileChannel lock = FileChannel.open(
                    folder.resolve("liftplan.lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            try {
                if (!acquire(lock)) {
                    throw new Refusal("Liftplan is already open on " + folder
                            + ". Close its window, or use another folder with --db.");
                }
                return new Database(folder, lock, Schema.connect(folder));
            } catch (IOException | SQLException | RuntimeException e) {
                lock.close();
                throw e;
            }
        } catch (IOException e) {
            throw Refusal.of("use the data folder", folder, e);
        } catch (SQLException e) {
            throw failure(folder, e);
        }
    }

    /** Does some work all or nothing, and makes sure that it has reached the disk. */
    public synchronized void atomically(Runnable work) {
        try {
            boolean outermost = connection.getAutoCommit();
            if (!outermost) {
                work.run();
                return;
            }
            connection.setAutoCommit(false);
            try {
                work.run();
                connection.commit();
            } finally {
                connection.rollback();
                connection.setAutoCommit(true);
            }
            update("CHECKPOINT SYNC");
        } catch (SQLException e) {
            throw failure(folder, e);
        }
    }

    synchronized <T> List<T> query(String sql, RowReader<T> reader, Object... values) {
        try (PreparedStatement statement = connection.prepareStatement(sql);
                ResultSet rows = bind(statement, values).executeQuery()) {
            List<T> results = new ArrayList<>();
            while (rows.next()) {
                results.add(reader.read(rows));
            }
            return results;
        } catch (SQLException e) {
            throw failure(folder, e);
        }
    }

    /** Returns the number of rows changed. */
    synchronized int update(String sql, Object... values) {
        try (PreparedStatement statement = connection.prepareStatement(sql)) {
            return bind(statement, values).executeUpdate();
        } catch (SQLException e) {
            throw failure(folder, e);
        }
    }

    @Override
    public synchronized void close() {
        try (lock) {
            connection.close();
        } catch (IOException e) {
            throw Refusal.of("close", folder, e);
        } catch (SQLException e) {
            throw failure(folder, e);
        }
    }

    static String firstLine(Exception e) {
        return String.valueOf(e.getMessage())
                .lines()
                .filter(line -> !line.isBlank())
                .findFirst()
                .orElse("");
    }

    private static boolean acquire(FileChannel lock) throws IOException {
        try {
            return lock.tryLock() != null;
        } catch (OverlappingFileLockException heldByThisProcess) {
            return false;
        }
    }

    private static PreparedStatement bind(PreparedStatement statement, Object... values) throws SQLException {
        for (int i = 0; i < values.length; i++) {
            statement.setObject(i + 1, values[i]);
        }
        return statement;
    }

    private static Refusal failure(Path folder, SQLException e) {
        return new Refusal(
                "The database in " + folder + " cannot be used. Check that the disk has room and that the folder is"
                        + " writable; if the file is damaged, move it aside to start afresh. H2 says: " + firstLine(e),
                e);
    }
}
