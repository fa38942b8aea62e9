package org.liftplan.app.cli.data;

import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.liftplan.app.cli.kit.OutputOptions;
import org.liftplan.app.cli.kit.Subcommand;
import org.liftplan.app.cli.kit.Terminal;
import org.liftplan.core.service.Backups;
import org.liftplan.core.service.Liftplan;
import org.liftplan.core.task.Refusal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "backup", description = "Copy all that is stored to one file.")
public final class BackupCommand extends Subcommand {

    @Parameters(
            arity = "0..1",
            paramLabel = "FILE",
            description = "The zip file to write, or a folder for it. Default: a dated file in the current folder.")
    private @Nullable Path file;

    @Option(names = "--out", paramLabel = "FILE", description = "The same as FILE.")
    private @Nullable Path out;

    @Mixin
    private OutputOptions outputs = new OutputOptions();

    @Override
    public void run() {
        if (file != null && out != null) {
            throw wrongUsage("Give FILE or --out, not both.");
        }
        Path folder = dataFolder();
        // A slip in --db must not put an empty backup in the place of a good one.
        if (!Backups.holdsData(folder)) {
            throw new Refusal("Nothing is stored in " + folder + ", so there is nothing to back up. Check --db.");
        }
        Path target = file != null ? file : Objects.requireNonNullElse(out, Path.of(Backups.suggestedName()));
        try (Liftplan liftplan = openStore()) {
            Terminal terminal = terminal();
            Path written =
                    terminal.withProgress(progress -> liftplan.backups().write(target, outputs.overwrite(), progress));
            terminal.result(
                    Map.of("file", written.toString()), "Backed up " + liftplan.dataFolder() + " to " + written + ".");
        }
    }
}
