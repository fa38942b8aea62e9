package org.liftplan.core.ingest;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.github.luben.zstd.ZstdOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneOffset;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.liftplan.core.service.Liftplan;
import org.liftplan.core.task.Progress;
import org.liftplan.core.task.Refusal;
import org.xerial.snappy.SnappyOutputStream;

class NativeCodecTest {
    @ParameterizedTest
    @ValueSource(strings = {"zstd", "snappy"})
    void aTemporaryFolderThatCannotHoldTheLibraryIsNamedWithTheRemedy(String codec, @TempDir Path folder)
            throws IOException {
        Path log = folder.resolve("application_1_0001." + codec);
        try (OutputStream file = Files.newOutputStream(log);
                OutputStream out = codec.equals("zstd") ? new ZstdOutputStream(file) : new SnappyOutputStream(file)) {
            out.write("{\"Event\":\"SparkListenerLogStart\"}\n".getBytes(UTF_8));
        }
        Path unusable = Files.createFile(folder.resolve("not-a-folder"));

        Process reader = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Djava.io.tmpdir=" + unusable,
                        "-cp",
                        System.getProperty("java.class.path"),
                        Reader.class.getName(),
                        log.toString())
                .redirectErrorStream(true)
                .start();

        assertThat(new String(reader.getInputStream().readAllBytes(), UTF_8))
                .contains("is compressed with " + codec, "cannot be loaded from " + unusable, "-Djava.io.tmpdir=");
    }

    /** A library is loaded once for each process, so the failure needs a process of its own. */
    static final class Reader {
        public static void main(String[] file) {
            try (Liftplan liftplan = Liftplan.withoutStore()) {
                liftplan.imports().read(List.of(Path.of(file[0])), ReadOptions.in(ZoneOffset.UTC), Progress.NONE);
            } catch (Refusal refusal) {
                System.out.println(refusal.getMessage());
            }
        }
    }
}
