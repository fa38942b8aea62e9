package org.liftplan.core.workload;

import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import org.liftplan.core.workload.columns.Caveat;
import org.liftplan.core.workload.columns.Column;
import org.liftplan.core.workload.columns.TextPool;

/**
 * How much of one resource the measured runs asked for and used, in CPU-hours or GiB-hours. Memory in use is each run's
 * peak, held for the whole run.
 */
public record Utilisation(double requested, double used, long measuredRuns) {
    private static final Utilisation NONE = new Utilisation(0, 0, 0);

    public static SortedMap<String, Utilisation> ofCpus(Workload workload, Grouping grouping) {
        int[] cpus = workload.values(Column.CPUS);
        int[] elapsed = workload.values(Column.ELAPSED);
        int[] used = workload.values(Column.USED_CPU_SECONDS);
        return by(
                workload,
                grouping,
                row -> used[row] != Column.UNKNOWN,
                row -> new Utilisation((double) cpus[row] * elapsed[row] / 3600, Column.measure(used[row]) / 3600, 1));
    }

    /** Runs whose peak is only a lower bound are left out, since they would make the waste look larger than it is. */
    public static SortedMap<String, Utilisation> ofMemory(Workload workload, Grouping grouping) {
        int[] memory = workload.values(Column.MEMORY_MIB);
        int[] elapsed = workload.values(Column.ELAPSED);
        int[] peak = workload.values(Column.PEAK_MEMORY_MIB);
        int[] caveats = workload.values(Column.CAVEATS);
        return by(
                workload,
                grouping,
                row -> memory[row] != Column.UNKNOWN
                        && peak[row] != Column.UNKNOWN
                        && !Caveat.PEAK_IS_LOWER_BOUND.in(caveats[row]),
                row -> {
                    double gibHoursPerMib = elapsed[row] / 3600.0 / 1024;
                    return new Utilisation(memory[row] * gibHoursPerMib, Column.measure(peak[row]) * gibHoursPerMib, 1);
                });
    }

    public static Utilisation sum(Collection<Utilisation> parts) {
        return parts.stream().reduce(NONE, Utilisation::plus);
    }

    private Utilisation plus(Utilisation other) {
        return new Utilisation(requested + other.requested, used + other.used, measuredRuns + other.measuredRuns);
    }

    private static SortedMap<String, Utilisation> by(
            Workload workload, Grouping grouping, IntPredicate measured, IntFunction<Utilisation> ofRun) {
        TextPool texts = workload.texts(grouping.column());
        int[] codes = workload.values(grouping.column());
        Map<Integer, Utilisation> byCode = new HashMap<>();
        Usage.finished(workload)
                .filter(measured)
                .forEach(row -> byCode.merge(codes[row], ofRun.apply(row), Utilisation::plus));
        SortedMap<String, Utilisation> groups = new TreeMap<>();
        byCode.forEach((code, sum) -> groups.merge(grouping.groupOf(texts.text(code)), sum, Utilisation::plus));
        return groups;
    }
}
