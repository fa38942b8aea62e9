package org.liftplan.app.cli.data;

import java.nio.file.Path;
import java.util.Optional;
import org.liftplan.app.cli.kit.Subcommand;
import org.liftplan.core.service.Backups;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "restore", description = "Check a backup and put it in the place of what is stored, which is kept.")
public final class RestoreCommand extends Subcommand {

    @Parameters(paramLabel = "FILE", description = "A file that \"liftplan backup\" or the window wrote.")
    private Path file = Path.of("");

    private record Restored(Path restored, Optional<Path> replacedKeptAs) {}

    @Override
    public void run() {
        Path folder = dataFolder();
        Optional<Path> kept = terminal().withProgress(progress -> Backups.restore(file, folder, progress));
        String replaced =
                kept.map(old -> "\nWhat it replaced is kept as " + old + ".").orElse("");
        terminal().result(new Restored(file, kept), "Restored " + file + " to " + folder + "." + replaced);
    }
}
