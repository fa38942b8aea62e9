package org.liftplan.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FailuresTest {
    private final StringWriter err = new StringWriter();

    @TempDir
    Path db;

    @Test
    void aFaultGoesToTheLogWithoutItsMessageAndOneLineSaysWhere() {
        PrintWriter faulty = new PrintWriter(Writer.nullWriter()) {
            @Override
            public void println(String line) {
                throw new IllegalStateException("job canary-job, token dapi-canary");
            }
        };

        int exit = LiftplanCommand.run(
                new String[] {"prices", "catalogs", "--db", db.toString()}, faulty, new PrintWriter(err), folder -> {});

        Path log = db.resolve("logs/liftplan.log");
        String code = err.toString().replaceFirst("(?s).*\\((LP-[0-9A-F]{6})\\).*", "$1");
        assertThat(exit).isOne();
        assertThat(err.toString()).hasLineCount(1).contains(log.toString()).doesNotContain("canary", "Exception");
        assertThat(log)
                .content()
                .contains(code, "java.lang.IllegalStateException", "org.liftplan.app.cli.prices.")
                .doesNotContain("canary", db.toString());
    }

    @Test
    void withNoDataFolderTheSameDetailsGoToStderrAndNoneIsMade() {
        int exit = LiftplanCommand.run(
                new String[] {"--db", db.resolve("missing").toString()},
                new PrintWriter(Writer.nullWriter()),
                new PrintWriter(err),
                folder -> {
                    throw new UnsatisfiedLinkError("/home/canary/library.so");
                });

        assertThat(exit).isOne();
        assertThat(err.toString())
                .contains("(LP-", "java.lang.UnsatisfiedLinkError", "FailuresTest")
                .doesNotContain("canary", "liftplan.log");
        assertThat(db).isEmptyDirectory();
    }

    @Test
    void aWrongChoiceListsTheRightOnesAsTheyAreTyped() {
        Cli.run("estimate", "jobs.txt", "--by", "team").assertRefused(2, "team is not one of user, account, partition");
        Cli.run("optimize", "jobs.txt", "--vary", "Region,luck")
                .assertRefused(2, "luck is not one of commitments, region");
    }

    @Test
    void aRefusalIsNotLogged() {
        Cli.run("usage", "--workload", "absent", "--db", db).assertRefused(1, "absent");

        assertThat(db.resolve("logs")).doesNotExist();
    }

    @Test
    void theValueOfAnUnknownOptionIsNotRepeatedSinceItMayBeASecret() {
        for (String line : List.of("prices catalogs --token dapi-canary", "prices catalogs --token=dapi-canary")) {
            int exit = LiftplanCommand.run(
                    line.split(" "), new PrintWriter(Writer.nullWriter()), new PrintWriter(err), folder -> {});

            assertThat(exit).isEqualTo(2);
        }
        assertThat(err.toString()).contains("Unknown option: '--token'").doesNotContain("canary");
    }
}
