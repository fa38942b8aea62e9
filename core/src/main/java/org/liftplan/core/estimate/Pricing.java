package org.liftplan.core.estimate;

import org.jspecify.annotations.Nullable;
import org.liftplan.core.estimate.mapping.MachineChooser;
import org.liftplan.core.estimate.mapping.RuleBook;
import org.liftplan.core.estimate.period.Scope;
import org.liftplan.core.estimate.placement.Placed;
import org.liftplan.core.estimate.placement.VmIntervals;
import org.liftplan.core.estimate.placement.VmPerJob;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.workload.Workload;
import org.liftplan.pricing.Catalog;

/** The inputs of an estimate and where its runs were placed, which totals, breakdowns and explanations all share. */
record Pricing(
        Workload workload, Scenario scenario, Scope scope, RuleBook rules, MachineChooser chooser, Placed placed) {

    static Pricing of(Workload workload, Scenario scenario, Catalog catalog) {
        Scope scope = new Scope(workload, scenario);
        RuleBook rules = new RuleBook(workload, scenario.rules());
        MachineChooser chooser = new MachineChooser(catalog, scenario);
        return new Pricing(
                workload, scenario, scope, rules, chooser, VmPerJob.place(workload, scenario, scope, rules, chooser));
    }

    VmIntervals intervals() {
        return placed.intervals();
    }

    /** Null for a run that should have a price. */
    Scope.@Nullable LeftOut leftOut(int row) {
        Scope.LeftOut reason = scope.leftOut(row);
        return reason == null && rules.rule(rules.numberFor(row)).exclude() ? Scope.LeftOut.EXCLUDED : reason;
    }
}
