package org.liftplan.app.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.time.ZoneId;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.service.Liftplan;
import org.liftplan.core.task.Refusal;
import org.liftplan.core.task.Words;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** The root of the command line. With no command it opens the window. */
@Command(
        name = "liftplan",
        description =
                "Prices a Slurm or Hadoop cluster's real history on Google Cloud and Databricks. With no command, opens the window.",
        mixinStandardHelpOptions = true,
        versionProvider = LiftplanCommand.Version.class,
        usageHelpWidth = 100,
        scope = CommandLine.ScopeType.INHERIT,
        subcommands = {
            ImportCommand.class,
            UsageCommand.class,
            EstimateCommand.class,
            ExplainCommand.class,
            CompareCommand.class,
            OptimizeCommand.class,
            SensitivityCommand.class,
            OnPremCommand.class,
            QueuesCommand.class,
            DatabricksCommand.class,
            ReportCommand.class,
            PricesCommand.class,
            SampleCommand.class,
            WorkloadsCommand.class,
            ScenariosCommand.class,
            BackupCommand.class,
            RestoreCommand.class
        })
public final class LiftplanCommand implements Runnable {
    private static final int FAILED = 1;

    private final Consumer<Path> window;

    @Option(
            names = "--db",
            paramLabel = "DIR",
            description = "The data folder. Default: the system's folder for your application data.",
            scope = CommandLine.ScopeType.INHERIT)
    private @Nullable Path db;

    @Option(names = "--json", description = "Print JSON, for programs.", scope = CommandLine.ScopeType.INHERIT)
    private boolean json;

    private LiftplanCommand(Consumer<Path> window) {
        this.window = window;
    }

    /** Runs a command line and returns its exit code. {@code window} opens the window on a data folder. */
    public static int run(String[] args, PrintWriter out, PrintWriter err, Consumer<Path> window) {
        CommandLine line = commandLine(window)
                .setOut(out)
                .setErr(err)
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .registerConverter(ZoneId.class, LiftplanCommand::zone)
                .setParameterExceptionHandler((wrong, unused) -> wrongUsage(wrong, err))
                .setExecutionExceptionHandler((failure, unused, parsed) -> failed(failure, err));
        try {
            return line.execute(args);
        } catch (OutOfMemoryError | StackOverflowError e) {
            return failed(e, err);
        } finally {
            out.flush();
            err.flush();
        }
    }

    @Override
    public void run() {
        window.accept(dataFolder());
    }

    static CommandLine commandLine(Consumer<Path> window) {
        return new CommandLine(new LiftplanCommand(window));
    }

    boolean json() {
        return json;
    }

    boolean namesDataFolder() {
        return db != null;
    }

    Path dataFolder() {
        return db == null ? Liftplan.defaultDataFolder() : db;
    }

    private static ZoneId zone(String name) {
        try {
            return ZoneId.of(name);
        } catch (DateTimeException e) {
            throw new CommandLine.TypeConversionException("there is no time zone " + name + ". The nearest is "
                    + Words.nearest(name, ZoneId.getAvailableZoneIds()) + ".");
        }
    }

    private static int wrongUsage(ParameterException wrong, PrintWriter err) {
        err.println("liftplan: " + wrong.getMessage());
        CommandLine.UnmatchedArgumentException.printSuggestions(wrong, err);
        err.println("See: " + wrong.getCommandLine().getCommandSpec().qualifiedName() + " --help");
        return CommandLine.ExitCode.USAGE;
    }

    private static int failed(Throwable failure, PrintWriter err) {
        err.println("liftplan: " + Terminal.printable(Refusal.explain(failure)));
        return FAILED;
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            String version = LiftplanCommand.class.getPackage().getImplementationVersion();
            return new String[] {"Liftplan " + Objects.requireNonNullElse(version, "(unpackaged)")};
        }
    }
}
