package org.liftplan.core.ingest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneOffset;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.liftplan.core.Fixtures;
import org.liftplan.core.task.Refusal;

class ReplyLimitsTest {
    @TempDir
    Path temp;

    @Test
    void deepNestingIsRefused() throws IOException {
        assertHistoryRefused(file("{\"apps\":{\"app\":[{\"a\":" + "[".repeat(100_000)), "200 levels");
        assertHistoryRefused(file("<apps><app>" + "<a>".repeat(100_000)), "200 levels");
        assertHistoryRefused(file("<configuration>" + "<a>".repeat(100_000)), "200 levels");
    }

    @Test
    void anEntryWithoutEndIsRefused() throws IOException {
        assertHistoryRefused(file("{\"apps\":{\"app\":[{\"a\":[" + "1,".repeat(1_000_001)), "1,000,000 values");
        assertHistoryRefused(file("<apps><!--" + "x".repeat(9 << 20)), "in one tag or comment");
    }

    @Test
    void aSacctJobWithoutEndIsRefused() throws IOException {
        String job = "{\"jobs\":[{\"job_id\":1,";
        assertHistoryRefused(file(job + "\"steps\":[" + "{},".repeat(200_002)), "200,000 steps");
        assertHistoryRefused(file(job + "\"a\":[" + "1,".repeat(1_000_001)), "1,000,000 names and values");
        assertHistoryRefused(file(job + "\"steps\":[{\"a\":[" + "1,".repeat(1_000_001)), "1,000,000 names and values");
        assertHistoryRefused(file(job + "\"a\":[" + ("\"" + "x".repeat(1 << 20) + "\",").repeat(33)), "32 MiB of text");
    }

    @Test
    void escapesAreNotLimited() throws IOException {
        String app = """
                <app><id>application_1761566400000_%04d</id><user>a</user><queue>root.q</queue><state>FINISHED</state>
                <finalStatus>FAILED</finalStatus><startedTime>1761566400000</startedTime>
                <finishedTime>1761566460000</finishedTime><diagnostics>%s</diagnostics></app>""";
        String apps = IntStream.rangeClosed(1, 200)
                .mapToObj(number -> app.formatted(number, "&lt;init&gt;".repeat(500)))
                .collect(Collectors.joining("", "<apps>", "</apps>"));

        assertThat(Fixtures.workload(Fixtures.read(file(apps), ZoneOffset.UTC))
                        .yarn()
                        .applications())
                .hasSize(200);
    }

    private Path file(String text) throws IOException {
        return Files.writeString(temp.resolve("input.txt"), text);
    }

    private static void assertHistoryRefused(Path file, String words) {
        assertThatThrownBy(() -> Fixtures.read(file, ZoneOffset.UTC))
                .isInstanceOf(Refusal.class)
                .hasMessageContainingAll(file.toString(), words);
    }
}
