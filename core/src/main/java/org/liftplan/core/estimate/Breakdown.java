package org.liftplan.core.estimate;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.liftplan.core.workload.Grouping;
import org.liftplan.core.workload.Months;

/** An estimate's groups and months, as sums over its {@link CostRows}. */
final class Breakdown {

    /** The group for shared costs when there is no compute to spread them over. */
    private static final String UNSHARED = "(shared)";

    private Breakdown() {}

    /** A group's own cost, and the part of it by which the group bears shared costs. */
    private static final class Own {
        private double usd;
        private double computeUsd;
    }

    static List<CostGroup> by(Estimate estimate, Grouping grouping) {
        Map<String, Own> groups = new HashMap<>();
        Own shared = new Own();
        CostRows.each(estimate, grouping, row -> {
            String name = row.group(grouping);
            Own own = name == null ? shared : groups.computeIfAbsent(name, first -> new Own());
            own.usd += row.charge().usd();
            own.computeUsd +=
                    row.charge().line().bearsSharedCosts() ? row.charge().usd() : 0;
        });
        double allCompute =
                groups.values().stream().mapToDouble(own -> own.computeUsd).sum();
        double sharedPerUsd = allCompute > 0 ? shared.usd / allCompute : 0;
        List<CostGroup> costs = new ArrayList<>();
        groups.forEach((name, own) -> costs.add(new CostGroup(name, own.usd, own.computeUsd * sharedPerUsd)));
        if (allCompute == 0 && shared.usd != 0) {
            costs.add(new CostGroup(UNSHARED, 0, shared.usd));
        }
        costs.sort(Comparator.comparingDouble(CostGroup::totalUsd).reversed().thenComparing(CostGroup::name));
        return Collections.unmodifiableList(costs);
    }

    /** The runs without dates come last. A history that has no dates at all has only that entry. */
    static List<MonthCost> byMonth(Estimate estimate) {
        boolean dated = estimate.period() != null;
        Months months =
                new Months(estimate.context().wholeSpan(), estimate.workload().zone());
        int undated = dated ? months.size() : 0;
        List<List<CostRow>> rows = Stream.<List<CostRow>>generate(ArrayList::new)
                .limit(undated + 1L)
                .toList();
        CostRows.withUndatedApart(
                estimate,
                months,
                row -> rows.get(Math.min(undated, row.slice())).add(row));
        List<MonthCost> costs = new ArrayList<>();
        for (int month = 0; month < undated; month++) {
            costs.add(new MonthCost(months.month(month), months.isPartial(month), rows.get(month)));
        }
        if (!dated || rows.get(undated).stream().anyMatch(CostRow::isItem)) {
            costs.add(new MonthCost(null, false, rows.get(undated)));
        }
        return costs;
    }
}
