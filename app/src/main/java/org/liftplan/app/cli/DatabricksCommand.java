package org.liftplan.app.cli;

import picocli.CommandLine.Command;

@Command(
        name = "databricks",
        description = "Plan Databricks clusters, export them or push them.",
        subcommands = DatabricksPlanCommand.class)
final class DatabricksCommand extends Subcommand {
    @Override
    public void run() {
        throw wrongUsage("This is not built yet.");
    }
}
