package org.liftplan.app.cli.estimate;

import java.time.Instant;
import java.time.ZoneId;
import org.liftplan.app.cli.kit.Figures;
import org.liftplan.app.cli.kit.Terminal;
import org.liftplan.core.estimate.Explanation;
import org.liftplan.core.estimate.mapping.Needs;
import org.liftplan.core.support.Words;
import org.liftplan.core.view.MoneyFormat;
import org.liftplan.core.view.tables.MachineTables;
import org.liftplan.core.workload.Run;

/** The arithmetic of one Slurm run. */
final class ExplainRun {
    private ExplainRun() {}

    static void print(Terminal terminal, Explanation explanation, ZoneId zone) {
        Run run = explanation.run();
        Needs needs = explanation.needs();
        Instant start = run.start();
        terminal.line("Job " + run.id() + " " + run.name() + ", " + run.state()
                + (start == null ? "" : ", started " + Figures.time(start, zone)));
        terminal.line("Each node needs " + Words.count(needs.cpus(), "CPU") + " and " + Words.gib(needs.memoryMib())
                + (needs.gpus() == 0 ? "" : ", with " + needs.gpus() + " x " + needs.gpuModel()) + ".");
        int rule = explanation.ruleNumber();
        terminal.line(rule == 0 ? "No rule applies." : "Rule " + rule + " applies: " + explanation.rule());
        explanation.notes().forEach(terminal::line);
        if (explanation.chosen() != null) {
            terminal.section(
                    MachineTables.candidates(explanation.chosen(), explanation.runnersUp(), MoneyFormat.TERMINAL));
            EstimateText.charges(
                    terminal, explanation.charges(), charge -> charge.line().label());
        }
        terminal.line("");
    }
}
