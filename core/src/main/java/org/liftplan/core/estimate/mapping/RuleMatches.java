package org.liftplan.core.estimate.mapping;

import com.google.common.collect.ObjectArrays;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.workload.RunFilter;
import org.liftplan.core.workload.Shape;
import org.liftplan.core.workload.Shapes;
import org.liftplan.core.workload.Workload;
import org.liftplan.core.workload.columns.Column;

/** Tries rules on runs. The answers are kept with the workload, since most edits leave them as they were. */
final class RuleMatches {

    /** A rule names few where it lets through no more than one name in this many. */
    private static final int FEW_NAMES = 20;

    private static final int SLOT_BITS = 18;

    private RuleMatches() {}

    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record Numbers(int[] byRow) {}

    private record Condition(RunFilter when, @Nullable Shape shape) {}

    private record Test(int number, Condition condition, Map<Column, BitSet> codes, IntPredicate catches) {}

    /** The number of each row's rule, or 0. */
    static int[] of(Workload workload, List<Scenario.Rule> rules) {
        List<Condition> conditions = rules.stream()
                .map(rule -> new Condition(rule.when(), rule.shape()))
                .toList();
        return workload.derived(
                        Numbers.class, conditions, () -> new Numbers(forEachRow(workload, tests(workload, conditions))))
                .byRow();
    }

    private static List<Test> tests(Workload workload, List<Condition> conditions) {
        Shapes shapes = workload.shapes();
        Map<Shape, Integer> indexes = new HashMap<>();
        if (conditions.stream().anyMatch(condition -> condition.shape() != null)) {
            IntStream.range(0, shapes.size()).forEach(index -> indexes.put(shapes.get(index), index));
        }
        List<Test> tests = new ArrayList<>();
        for (Condition condition : conditions) {
            Map<Column, BitSet> codes = condition.when().passingCodes(workload);
            IntPredicate when = condition.when().on(workload, codes);
            int index = indexes.getOrDefault(condition.shape(), -1);
            IntPredicate catches =
                    condition.shape() == null ? when : row -> shapes.indexOf(row) == index && when.test(row);
            tests.add(new Test(tests.size() + 1, condition, codes, catches));
        }
        return tests;
    }

    /** The number of the first test that catches a row, if that comes before the one {@code found} so far. */
    private static int first(Test[] tests, int row, int found) {
        for (Test test : tests) {
            if (found > 0 && test.number() > found) {
                break;
            }
            if (test.catches().test(row)) {
                return test.number();
            }
        }
        return found;
    }

    /** A rule that names few users, accounts or jobs is tried only on the runs that have one of those names. */
    private static int[] forEachRow(Workload workload, List<Test> tests) {
        Map<Column, Test[][]> byName = new EnumMap<>(Column.class);
        List<Test> general = new ArrayList<>();
        for (Test test : tests) {
            test.codes().entrySet().stream()
                    .filter(passing -> passing.getValue().cardinality()
                            <= Math.max(1, workload.texts(passing.getKey()).size() / FEW_NAMES))
                    .max(Comparator.comparingInt(
                            passing -> workload.texts(passing.getKey()).size()))
                    .ifPresentOrElse(
                            passing -> {
                                Test[][] byCode = byName.computeIfAbsent(
                                        passing.getKey(),
                                        column ->
                                                new Test[workload.texts(column).size()][]);
                                passing.getValue().stream()
                                        .forEach(code -> byCode[code] = byCode[code] == null
                                                ? new Test[] {test}
                                                : ObjectArrays.concat(byCode[code], test));
                            },
                            () -> general.add(test));
        }
        int[] numbers = byLikeness(workload, general.toArray(Test[]::new));
        byName.forEach((column, byCode) -> {
            int[] codes = workload.values(column);
            for (int row = 0; row < numbers.length; row++) {
                numbers[row] = byCode[codes[row]] == null ? numbers[row] : first(byCode[codes[row]], row, numbers[row]);
            }
        });
        return numbers;
    }

    /** A run takes the number of an earlier one that agrees with it in all that any of the rules looks at. */
    private static int[] byLikeness(Workload workload, Test[] tests) {
        int[][] columns = Arrays.stream(tests)
                .map(Test::condition)
                .flatMap(condition -> Stream.concat(
                        condition.when().columns(), condition.shape() == null ? Stream.of() : Shapes.COLUMNS.stream()))
                .distinct()
                .map(workload::values)
                .toArray(int[][]::new);
        int[] numbers = new int[workload.size()];
        int[] lastRowByHash = new int[1 << SLOT_BITS];
        Arrays.fill(lastRowByHash, -1);
        for (int row = 0; row < numbers.length; row++) {
            int hash = 0;
            for (int[] values : columns) {
                hash = (Integer.rotateLeft(hash, 15) + values[row]) * 0x9E37_79B9;
            }
            int slot = hash >>> (Integer.SIZE - SLOT_BITS);
            int earlier = lastRowByHash[slot];
            numbers[row] = earlier >= 0 && agree(columns, earlier, row) ? numbers[earlier] : first(tests, row, 0);
            lastRowByHash[slot] = row;
        }
        return numbers;
    }

    private static boolean agree(int[][] columns, int one, int other) {
        for (int[] values : columns) {
            if (values[one] != values[other]) {
                return false;
            }
        }
        return true;
    }
}
