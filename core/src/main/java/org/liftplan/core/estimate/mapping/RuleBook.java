package org.liftplan.core.estimate.mapping;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.estimate.period.Scope;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.workload.Workload;

/** Finds the rule for each run of a workload: the first that catches it. */
public final class RuleBook {
    private final List<Scenario.Rule> rules;
    private final int[] numbers;
    private final int[] firstAlike;

    public RuleBook(Workload workload, List<Scenario.Rule> rules) {
        this.rules = rules;
        numbers = rules.isEmpty() ? new int[0] : RuleMatches.of(workload, rules);
        Map<Scenario.Rule, Integer> firsts = new HashMap<>();
        firstAlike = IntStream.rangeClosed(0, rules.size())
                .map(number -> firsts.computeIfAbsent(rule(number).terms(), unused -> number))
                .toArray();
    }

    /** Equal for two books that tell the same runs apart by their terms, and exclude the same. */
    public Object key() {
        return IntStream.rangeClosed(1, rules.size())
                .mapToObj(number -> Arrays.asList(
                        rule(number).when(),
                        rule(number).shape(),
                        firstAlike[number],
                        rule(number).exclude()))
                .toList();
    }

    /** The number of a run's rule, from 1; or 0 when none catches it. */
    public int numberFor(int row) {
        return numbers.length == 0 ? 0 : numbers[row];
    }

    /** The lowest number with the same terms as a run's rule. Work on machines is done once for all such rules. */
    public int termsFor(int row) {
        return firstAlike[numberFor(row)];
    }

    /** Why the scope or a rule leaves a record out of the estimate; null for one that it covers. */
    public Scope.@Nullable LeftOut leftOut(Scope scope, int row) {
        Scope.LeftOut reason = scope.leftOut(row);
        return reason == null && rule(numberFor(row)).exclude() ? Scope.LeftOut.EXCLUDED : reason;
    }

    public boolean excludesAny() {
        return rules.stream().anyMatch(Scenario.Rule::exclude);
    }

    public Scenario.Rule rule(int number) {
        return number == 0 ? Scenario.Rule.NONE : rules.get(number - 1);
    }

    public int size() {
        return rules.size();
    }
}
