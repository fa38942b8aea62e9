package org.liftplan.core.estimate.placement;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.estimate.mapping.RuleBook;
import org.liftplan.core.estimate.mapping.SizedShapes;
import org.liftplan.core.estimate.period.Scope;
import org.liftplan.core.support.Numbering;
import org.liftplan.core.task.Progress;
import org.liftplan.core.workload.Workload;
import org.liftplan.core.workload.columns.Column;
import org.liftplan.core.workload.columns.ColumnPages;

/**
 * The runs that an estimate covers, in {@link Cohort}s. A million runs make only thousands, and few what-ifs change them,
 * so most estimates never look at a single run.
 */
public final class Cohorts {
    private static final int NONE = -1;

    private final Scope scope;
    private final Grouped grouped;

    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record Grouped(List<Cohort> all, List<Cohort> ofEachKind, int[] ofRow, BitSet rows) {}

    public Cohorts(Workload workload, Scope scope, RuleBook rules, SizedShapes shapes) {
        this.scope = scope;
        grouped = workload.derived(
                Grouped.class,
                List.of(scope.key(), rules.key(), shapes.key()),
                () -> group(workload, scope, rules, shapes));
    }

    /** In the order of their first runs. */
    public List<Cohort> all() {
        return grouped.all();
    }

    /** The first cohort of each kind, which is all that the choice of a machine has to look at. */
    public List<Cohort> ofEachKind() {
        return grouped.ofEachKind();
    }

    /** The rows of all their runs, which callers must not change. */
    BitSet rows() {
        return grouped.rows();
    }

    /** Visits the mean of each cohort that passes a test, and then the runs of the others, one by one in row order. */
    void forEach(Predicate<Cohort> takenWhole, Progress progress, Consumer<Cohort.Runs> visitor) {
        @Nullable Cohort[] split = new Cohort[all().size()];
        boolean any = false;
        for (Cohort cohort : all()) {
            if (takenWhole.test(cohort)) {
                visitor.accept(cohort.mean());
            } else {
                split[cohort.number] = cohort;
                any = true;
            }
        }
        int size = any ? grouped.ofRow().length : 0;
        for (int from = 0; from < size; from += ColumnPages.ROWS) {
            progress.advance("Choosing machines", (double) from / size);
            visit(split, from, Math.min(size, from + ColumnPages.ROWS), visitor);
        }
    }

    private void visit(@Nullable Cohort[] split, int from, int to, Consumer<Cohort.Runs> visitor) {
        int[] ofRow = grouped.ofRow();
        for (int row = from; row < to; row++) {
            Cohort cohort = ofRow[row] == NONE ? null : split[ofRow[row]];
            if (cohort != null) {
                double seconds = scope.seconds(row);
                visitor.accept(new Cohort.Runs(
                        cohort, row, 1, scope.share(row), seconds, scope.steadySeconds(row), seconds * seconds));
            }
        }
    }

    private static Grouped group(Workload workload, Scope scope, RuleBook rules, SizedShapes shapes) {
        int[] nodes = workload.values(Column.NODES);
        int[] limits = workload.values(Column.TIME_LIMIT_MINUTES);
        int[] starts = workload.values(Column.START);
        Numbering numbering = new Numbering();
        Numbering kinds = new Numbering();
        Grouped grouped =
                new Grouped(new ArrayList<>(), new ArrayList<>(), new int[nodes.length], new BitSet(nodes.length));
        for (int row = 0; row < nodes.length; row++) {
            int terms = rules.termsFor(row);
            if (scope.leftOut(row) != null || rules.rule(terms).exclude()) {
                grouped.ofRow()[row] = NONE;
                continue;
            }
            int shape = shapes.indexOf(row);
            int count = Math.max(1, nodes[row]);
            boolean beganEarlier = scope.beganEarlier(row);
            boolean killed = shapes.isKilled(row);
            int traits = (beganEarlier ? 1 : 0) | (killed ? 2 : 0) | (starts[row] == Column.UNKNOWN ? 4 : 0);
            int number = numbering.numberOf(terms << 3 | traits, shape, count, limits[row]);
            if (number == grouped.all().size()) {
                grouped.all()
                        .add(new Cohort(
                                number,
                                kinds.numberOf(terms, shape),
                                row,
                                new Cohort.Traits(terms, shape, count, limits[row], beganEarlier, killed)));
            }
            grouped.all().get(number).add(scope.share(row), scope.seconds(row), scope.steadySeconds(row));
            grouped.ofRow()[row] = number;
            grouped.rows().set(row);
        }
        for (Cohort cohort : grouped.all()) {
            if (cohort.kind == grouped.ofEachKind().size()) {
                grouped.ofEachKind().add(cohort);
            }
        }
        return grouped;
    }
}
