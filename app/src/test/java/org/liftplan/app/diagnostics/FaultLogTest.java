package org.liftplan.app.diagnostics;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.liftplan.core.task.Refusal;

class FaultLogTest {
    @TempDir
    Path data;

    @Test
    void noMessageOrPathReachesTheLogOrTheDiagnostics() throws IOException {
        FaultLog log = new FaultLog(Files.createDirectory(data.resolve("canary-home")));
        RuntimeException failure = new IllegalStateException(
                "job canary-job of canary-user", new NoSuchFileException("/canary/path", "canary-host", "dapi-canary"));
        failure.addSuppressed(new IOException("canary-queue"));

        log.windowOpened();
        Fault fault = log.record(failure);

        assertThat(List.of(log.diagnostics(), Files.readString(log.folder().resolve("liftplan.log"))))
                .allSatisfy(text -> assertThat(text)
                        .contains(
                                fault.code(),
                                "java.lang.IllegalStateException",
                                "Caused by java.nio.file.NoSuchFileException",
                                "FaultLogTest.noMessage")
                        .doesNotContain("canary", data.toString()));
    }

    @Test
    void aCodeFollowsThePlaceAndTypeAndNotTheMessage() {
        assertThat(Fault.of(thrownHere("a")).code())
                .matches("LP-[0-9A-F]{6}")
                .isEqualTo(Fault.of(new RuntimeException(thrownHere("b"))).code())
                .isNotEqualTo(Fault.of(new IllegalStateException("a")).code());
    }

    @Test
    void aRefusalIsNoFault() {
        assertThat(Fault.isUnexpected(new RuntimeException(new Refusal("No such file"))))
                .isFalse();
        assertThat(Fault.isUnexpected(new StackOverflowError())).isTrue();
    }

    @Test
    void aRepeatedFaultIsWrittenOnceAndCounted() {
        FaultLog log = new FaultLog(data);
        IntStream.range(0, 1500).forEach(i -> log.record(thrownHere("again")));

        assertThat(log.diagnostics()).containsOnlyOnce("IllegalStateException").endsWith("has happened 1000 times\n");
    }

    @Test
    void aFullLogMovesAsideAndOnlyThreeAreKept() throws IOException {
        FaultLog log = new FaultLog(data);
        Path newest = Files.createDirectory(log.folder()).resolve("liftplan.log");
        for (String round : List.of("a", "b", "c")) {
            Files.writeString(newest, (round + "\n").repeat(FaultLog.LARGEST_BYTES / 2));
            log.windowOpened();
        }

        assertThat(log.folder().toFile().list())
                .containsExactlyInAnyOrder("liftplan.log", "liftplan.1.log", "liftplan.2.log");
        assertThat(log.folder().resolve("liftplan.2.log")).content().startsWith("b");
        assertThat(newest).content().hasLineCount(1);
        assertThat(log.diagnostics()).hasSizeLessThan(25_000).contains("Opened the window");
    }

    @Test
    void withNowhereToWriteTheDiagnosticsStillHoldTheFault() {
        FaultLog log = new FaultLog(data.resolve("missing"));
        Fault fault = log.record(thrownHere("a"));

        assertThat(log.diagnostics()).contains(fault.code());
        assertThat(data).isEmptyDirectory();
    }

    private static RuntimeException thrownHere(String message) {
        return new IllegalStateException(message);
    }
}
