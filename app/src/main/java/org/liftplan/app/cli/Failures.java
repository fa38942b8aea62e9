package org.liftplan.app.cli;

import java.io.PrintWriter;
import org.liftplan.app.cli.kit.GlobalOptions;
import org.liftplan.app.cli.kit.Terminal;
import org.liftplan.app.diagnostics.Fault;
import org.liftplan.app.diagnostics.FaultLog;
import org.liftplan.app.diagnostics.Versions;
import org.liftplan.core.task.Refusal;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;

/** Tells the user why a command did not finish. Each method returns the exit code. */
record Failures(PrintWriter err, GlobalOptions options) {
    private static final int FAILED = 1;

    int wrongUsage(ParameterException wrong) {
        say(
                wrong instanceof CommandLine.UnmatchedArgumentException unmatched && unmatched.isUnknownOption()
                        ? unknownOption(unmatched)
                        : String.valueOf(wrong.getMessage()));
        CommandLine.UnmatchedArgumentException.printSuggestions(wrong, err);
        err.println("See: " + wrong.getCommandLine().getCommandSpec().qualifiedName() + " --help");
        return CommandLine.ExitCode.USAGE;
    }

    int failed(Throwable failure) {
        if (Fault.isUnexpected(failure)) {
            record(failure);
        } else {
            say(Refusal.explain(failure));
        }
        return FAILED;
    }

    /** Without its value, which is a secret for those who guess at --token, and would stay in a CI log. */
    private static String unknownOption(CommandLine.UnmatchedArgumentException unmatched) {
        return "Unknown option: '" + unmatched.getUnmatched().get(0).replaceFirst("(?s)=.*", "") + "'";
    }

    /** Someone who only ever gives files has no data folder, and so no log. */
    private void record(Throwable failure) {
        FaultLog log = new FaultLog(options.dataFolder());
        Fault fault = log.record(failure);
        say("A fault in Liftplan stopped this command (" + fault.code() + "). "
                + log.written()
                        .map(file -> "For a bug report, send " + file + ", which holds no names or secrets.")
                        .orElseGet(() -> "For a bug report, send the lines below, which hold no names or secrets.\n"
                                + Versions.inOneLine() + "\n" + fault.trace().strip()));
    }

    private void say(String message) {
        err.println("liftplan: " + Terminal.printable(message));
    }
}
