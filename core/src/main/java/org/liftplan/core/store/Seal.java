package org.liftplan.core.store;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.CRC32C;
import org.h2.api.ErrorCode;
import org.liftplan.core.task.Causes;

/**
 * A record of the database file's age and checksum when Liftplan last wrote it. H2 has no checksum over its data, and opens a file that has
 * lost its end as an older database without a word, so the evidence is kept beside it.
 *
 * @param checksum of the whole file once it is closed, and {@link #OPEN} before
 */
record Seal(int schema, H2File.Age age, long checksum) {
    private static final long OPEN = -1;
    private static final Pattern LINE = Pattern.compile(
            "version=1 schema=(\\d{1,9}) created=(\\d{1,18}) writes=(\\d{1,18}) crc32c=(-1|\\d{1,10})\n");

    /** Returns the schema version of a sound database, and changes nothing. */
    static int check(Path folder) throws IOException, SQLException {
        H2File.Header header = H2File.header(folder);
        Seal seal = read(folder)
                .filter(found -> found.age.created() == header.age().created())
                .orElse(null);
        // With another age it is a file that the user has put in this one's place.
        if (seal != null && seal.checksum != OPEN && seal.age.equals(header.age())) {
            if (seal.checksum != checksum(folder)) {
                throw new StoreFailures.Unsound("its file is cut off, or has changed since Liftplan closed it");
            }
            return seal.schema;
        }
        long writesPromised = Math.max(
                header.closed() ? header.age().writes() : 0,
                seal != null && seal.checksum == OPEN ? seal.age.writes() : 0);
        try (Connection connection = H2File.inspect(folder)) {
            if (H2File.age(connection).writes() < writesPromised) {
                throw new StoreFailures.Unsound("its file lacks the latest changes");
            }
            return Schema.versionOf(connection);
        } catch (SQLException e) {
            if (Causes.isOutOfMemory(e) || e.getErrorCode() == ErrorCode.DATABASE_ALREADY_OPEN_1) {
                throw e;
            }
            throw new StoreFailures.Unsound("part of it cannot be read", e);
        }
    }

    static boolean isClosed(Path folder) throws IOException {
        return read(folder).filter(seal -> seal.checksum != OPEN).isPresent();
    }

    /** Must come before H2 writes to a sealed file. */
    static void open(Path folder) throws IOException {
        Optional<Seal> seal = read(folder);
        if (seal.isPresent() && seal.get().checksum != OPEN) {
            H2File.Header header = H2File.header(folder);
            H2File.Age age = header.age();
            saved(folder, new H2File.Age(age.created(), header.closed() ? age.writes() : 0));
        }
    }

    /** Notes what has reached the disk, in case the process does not live to close the file. */
    static void saved(Path folder, H2File.Age age) throws IOException {
        new Seal(0, age, OPEN).write(folder);
    }

    static void close(Path folder, int schema) throws IOException {
        new Seal(schema, H2File.header(folder).age(), checksum(folder)).write(folder);
    }

    private static Optional<Seal> read(Path folder) throws IOException {
        try (InputStream in = Files.newInputStream(folder.resolve(DataFolder.SEAL))) {
            Matcher line = LINE.matcher(new String(in.readNBytes(200), StandardCharsets.ISO_8859_1));
            return line.matches()
                    ? Optional.of(new Seal(
                            Integer.parseInt(line.group(1)),
                            new H2File.Age(Long.parseLong(line.group(2)), Long.parseLong(line.group(3))),
                            Long.parseLong(line.group(4))))
                    : Optional.empty();
        } catch (NoSuchFileException unsealed) {
            return Optional.empty();
        }
    }

    /** A full disk must not keep the user from their data, and no seal is better than one that is out of date. */
    private void write(Path folder) throws IOException {
        Path seal = folder.resolve(DataFolder.SEAL);
        Path draft = folder.resolve(DataFolder.SEAL + ".part");
        try {
            Files.writeString(
                    draft,
                    "version=1 schema=" + schema + " created=" + age.created() + " writes=" + age.writes() + " crc32c="
                            + checksum + "\n");
            Files.move(draft, seal, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException noRoom) {
            Files.deleteIfExists(seal);
            Files.deleteIfExists(draft);
        }
    }

    private static long checksum(Path folder) throws IOException {
        CRC32C crc = new CRC32C();
        ByteBuffer buffer = ByteBuffer.allocateDirect(1 << 18);
        try (FileChannel file = FileChannel.open(folder.resolve(DataFolder.DATABASE))) {
            while (file.read(buffer.clear()) >= 0) {
                crc.update(buffer.flip());
            }
        }
        return crc.getValue();
    }
}
