package org.liftplan.app.cli;

import picocli.CommandLine.Command;

@Command(name = "report", description = "Write a PDF, a workbook or FOCUS rows.")
final class ReportCommand extends Subcommand {
    @Override
    public void run() {
        throw wrongUsage("This is not built yet.");
    }
}
