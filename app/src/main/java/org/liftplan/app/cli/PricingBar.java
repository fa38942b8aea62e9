package org.liftplan.app.cli;

import java.util.function.Function;
import org.liftplan.core.task.Progress;

/** A progress bar for work that prices many scenarios, whose own stage names are too long for the terminal's line. */
final class PricingBar {
    private PricingBar() {}

    static <T> T during(Terminal terminal, Function<Progress, T> work) {
        return terminal.withProgress(bar -> work.apply((stage, fraction) -> bar.report("Pricing", fraction)));
    }
}
