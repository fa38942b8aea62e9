package org.liftplan.core.store;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Map;
import java.util.Optional;
import org.h2.api.ErrorCode;
import org.h2.engine.SessionLocal;
import org.h2.jdbc.JdbcConnection;
import org.h2.jdbcx.JdbcDataSource;
import org.h2.mvstore.DataUtils;
import org.h2.mvstore.FileStore;
import org.h2.mvstore.MVStore;
import org.h2.mvstore.MVStoreException;

/** All that Liftplan knows of H2 beyond SQL: how to connect, and how far the file has been written. */
final class H2File {
    private static final int BLOCK = 4096;

    private H2File() {}

    /**
     * A point in a file's life.
     *
     * @param created tells one database from another
     * @param writes rises with each write
     */
    record Age(long created, long writes) {}

    /** Only the header of a file that was closed is sure to name its last write. */
    record Header(Age age, boolean closed) {}

    /**
     * With no write delay a commit outlives a crash. H2 may only append, because after a crash it can overlook writes
     * that it has put into gaps, and open an older database. {@link Compaction} wins the space back.
     */
    static Connection connect(Path folder) throws SQLException {
        return connect(folder, ";WRITE_DELAY=0;REUSE_SPACE=FALSE;MAX_COMPACT_TIME=0");
    }

    /** Reads a file that is in doubt, without changing a byte of it. */
    static Connection inspect(Path folder) throws SQLException, IOException {
        try {
            return connect(folder, ";ACCESS_MODE_DATA=r;IFEXISTS=TRUE");
        } catch (SQLException e) {
            if (e.getErrorCode() == ErrorCode.FILE_VERSION_ERROR_1) {
                throw new StoreFailures.TooNew();
            }
            throw e;
        }
    }

    static Age age(Connection connection) throws SQLException {
        FileStore<?> file = ((SessionLocal)
                        connection.unwrap(JdbcConnection.class).getSession())
                .getDatabase()
                .getStore()
                .getMvStore()
                .getFileStore();
        return new Age(DataUtils.readHexLong(file.getStoreHeader(), "created", 0), file.lastChunkVersion());
    }

    /** About how much of a closed file is still in use. */
    static long liveBytes(Path folder) {
        try (MVStore store = new MVStore.Builder()
                .fileName(name(folder.resolve(DataFolder.DATABASE)))
                .readOnly()
                .open()) {
            FileStore<?> file = store.getFileStore();
            return file.size() * file.getFillRate() * file.getChunksFillRate() / (100 * 100);
        }
    }

    static void copyLive(Path folder, Path to) {
        MVStore.compact(name(folder.resolve(DataFolder.DATABASE)), name(to.resolve(DataFolder.DATABASE)), false, null);
    }

    /** The file starts with two copies of a line such as {@code H:2,clean:1,created:19b5,version:1f,fletcher:8a}. */
    static Header header(Path folder) throws IOException {
        byte[] start;
        try (InputStream in = Files.newInputStream(folder.resolve(DataFolder.DATABASE))) {
            start = in.readNBytes(2 * BLOCK);
        }
        if (start.length < 2 * BLOCK) {
            throw new StoreFailures.Unsound(start.length == 0 ? "its file is empty" : "its file is cut off");
        }
        return header(start, 0)
                .or(() -> header(start, BLOCK))
                .orElseThrow(() -> new StoreFailures.Unsound("its file does not start as a database does"));
    }

    private static Optional<Header> header(byte[] start, int from) {
        String line = new String(start, from, BLOCK, StandardCharsets.ISO_8859_1).trim();
        int end = line.lastIndexOf(",fletcher:");
        if (end < 0 || !line.endsWith(":" + Integer.toHexString(DataUtils.getFletcher32(start, from, end)))) {
            return Optional.empty();
        }
        try {
            Map<String, String> fields = DataUtils.parseMap(line);
            return Optional.of(new Header(
                    new Age(DataUtils.readHexLong(fields, "created", 0), DataUtils.readHexLong(fields, "version", 0)),
                    fields.containsKey("clean")));
        } catch (MVStoreException notAHeader) {
            return Optional.empty();
        }
    }

    private static Connection connect(Path folder, String settings) throws SQLException {
        JdbcDataSource source = new JdbcDataSource();
        source.setURL("jdbc:h2:" + name(folder.resolve("liftplan")) + ";DB_CLOSE_ON_EXIT=FALSE;TRACE_LEVEL_FILE=0"
                + settings);
        return source.getConnection();
    }

    /** With {@code retry:} an interrupted thread does not close the file. */
    private static String name(Path file) {
        return "retry:" + file;
    }
}
