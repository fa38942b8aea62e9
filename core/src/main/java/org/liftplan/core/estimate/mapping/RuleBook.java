package org.liftplan.core.estimate.mapping;

import java.util.List;
import java.util.function.IntPredicate;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.workload.Workload;

/** Finds the rule for each run of a workload: the first that catches it. */
public final class RuleBook {
    private final List<Scenario.Rule> rules;
    private final List<IntPredicate> tests;

    public RuleBook(Workload workload, List<Scenario.Rule> rules) {
        this.rules = rules;
        this.tests = rules.stream().map(rule -> rule.when().on(workload)).toList();
    }

    /** The number of a run's rule, from 1; or 0 when none catches it. */
    public int numberFor(int row) {
        for (int i = 0; i < tests.size(); i++) {
            if (tests.get(i).test(row)) {
                return i + 1;
            }
        }
        return 0;
    }

    public Scenario.Rule rule(int number) {
        return number == 0 ? Scenario.Rule.NONE : rules.get(number - 1);
    }

    public int size() {
        return rules.size();
    }
}
