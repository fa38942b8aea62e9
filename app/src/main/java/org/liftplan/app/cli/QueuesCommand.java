package org.liftplan.app.cli;

import picocli.CommandLine.Command;

@Command(name = "queues", description = "Explain how YARN shares a cluster among its queues.")
final class QueuesCommand extends Subcommand {
    @Override
    public void run() {
        throw wrongUsage("This is not built yet.");
    }
}
