package org.liftplan.core.service;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.liftplan.core.estimate.LearntRequest;

class LearntRequestsCsvTest {
    @Test
    void namesStayTextAndTheFileIsKnownAgain(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("requests.csv");
        try (OutputStream out = Files.newOutputStream(file)) {
            LearntRequestsCsv.write(List.of(new LearntRequest("ana", "=sum,*", 2, 16384, 1792, 6, 1)), out);
        }

        assertThat(Files.readAllLines(file)).hasSize(2).endsWith("ana,\"'=sum,*\",2,16384,1792,6,1");
        assertThat(FileKind.LEARNT_REQUESTS.matches(file)).isTrue();
    }
}
