package org.liftplan.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;
import java.util.stream.Stream;

/** One run of the command line, in this process. */
record Cli(int exit, String out, String err) {

    static Cli run(Object... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int exit = LiftplanCommand.run(
                Arrays.stream(args).map(String::valueOf).toArray(String[]::new),
                new PrintWriter(out),
                new PrintWriter(err),
                folder -> {
                    throw new AssertionError("The window opened");
                });
        return new Cli(exit, out.toString(), err.toString());
    }

    /** Runs a command with --json, which must succeed. */
    static JsonNode json(Object... args) {
        Cli done = run(Stream.concat(Arrays.stream(args), Stream.of("--json")).toArray());
        assertThat(done.exit()).as(done.err()).isZero();
        try {
            return new ObjectMapper().readTree(done.out());
        } catch (JsonProcessingException e) {
            throw new AssertionError(done.out(), e);
        }
    }

    void assertRefused(int code, String... words) {
        assertThat(exit).isEqualTo(code);
        assertThat(out).isEmpty();
        assertThat(err).contains(words).doesNotContain("\tat ", "Exception");
    }
}
