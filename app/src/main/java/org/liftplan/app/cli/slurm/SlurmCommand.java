package org.liftplan.app.cli.slurm;

import org.liftplan.app.cli.kit.Subcommand;
import picocli.CommandLine.Command;

@Command(
        name = "slurm",
        description = "Write the files that deploy a priced Slurm cluster.",
        subcommands = BlueprintCommand.class)
public final class SlurmCommand extends Subcommand {
    @Override
    public void run() {
        throw wrongUsage("Name a command: blueprint.");
    }
}
