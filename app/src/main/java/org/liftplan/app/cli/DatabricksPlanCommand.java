package org.liftplan.app.cli;

import picocli.CommandLine.Command;

@Command(name = "plan", description = "Propose priced clusters for a YARN history.")
final class DatabricksPlanCommand extends Subcommand {
    @Override
    public void run() {
        throw wrongUsage("This is not built yet.");
    }
}
