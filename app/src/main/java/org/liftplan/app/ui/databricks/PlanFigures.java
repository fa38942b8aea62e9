package org.liftplan.app.ui.databricks;

import static org.liftplan.app.ui.text.Texts.text;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.liftplan.app.ui.text.Formats;
import org.liftplan.app.ui.text.Money;
import org.liftplan.core.estimate.charges.Charge;
import org.liftplan.core.estimate.databricks.ClusterCost.Price;
import org.liftplan.core.estimate.databricks.PlanCost;
import org.liftplan.core.plan.ClusterPlan;
import org.liftplan.core.plan.PlannedCluster;
import org.liftplan.core.plan.PlannedCluster.Compute;
import org.liftplan.core.scenario.Scenario;

/**
 * A plan's prices, all worked out off the window's thread.
 *
 * @param monthly whether amounts are for a month; otherwise they are for the history's own length
 */
record PlanFigures(
        ClusterPlan plan,
        List<Entry> entries,
        @Nullable Double usd,
        boolean monthly,
        long applications,
        Optional<String> shortfall,
        List<String> warnings,
        List<String> assumptions,
        String region,
        LocalDate pricesOf,
        Money money) {

    /** A cluster, and the same nodes bought in other ways. */
    record Entry(
            PlannedCluster cluster,
            int applications,
            Optional<String> unpriced,
            Optional<Price> planned,
            Optional<Price> asJobs,
            Optional<Price> asAllPurpose,
            Optional<Price> onDataproc,
            List<Charge> charges,
            List<String> warnings) {
        /** As it is named, or else as it was priced. */
        Optional<String> nodeType() {
            return Optional.ofNullable(cluster.nodes().type())
                    .or(() -> planned.map(price -> price.quote().worker().node().name()));
        }
    }

    static PlanFigures of(PlanCost cost, Scenario scenario, LocalDate pricesOf) {
        List<Entry> entries = cost.clusters().stream()
                .map(one -> new Entry(
                        one.cluster(),
                        one.applicationCount(),
                        one.unpriced(),
                        one.price(),
                        one.as(Compute.JOBS),
                        one.as(Compute.ALL_PURPOSE),
                        one.dataproc(),
                        one.charges(),
                        one.warnings()))
                .toList();
        boolean monthly = cost.monthlyUsd() != null;
        return new PlanFigures(
                cost.plan(),
                entries,
                monthly ? cost.monthlyUsd() : cost.totalUsd(),
                monthly,
                cost.pricedApplications(),
                cost.shortfall(),
                cost.totalUsd() == null ? List.of() : cost.warnings(),
                cost.assumptions(),
                scenario.region(),
                pricesOf,
                Money.of(scenario));
    }

    String period() {
        return monthly ? text("common.perMonth") : text("databricks.forTheHistory");
    }

    /** The heading of a column of amounts. */
    String amountHeading() {
        return monthly ? text("common.monthHeading") : text("databricks.inAll");
    }

    /** The price of an hour, from the fewest workers to the most. */
    String hourly(Optional<Price> price) {
        return price.map(known -> Stream.of(
                                known.quote().leastUsdPerHour(), known.quote().mostUsdPerHour())
                        .map(money::cents)
                        .distinct()
                        .collect(Collectors.joining(" – ")))
                .orElse(text("databricks.unpriced"));
    }

    String amount(Optional<Price> price) {
        return price.map(this::usd).map(money::rounded).orElse(Formats.UNKNOWN);
    }

    /** The whole plan bought in one way; unknown if any cluster with work has no such price. */
    String total(Function<Entry, Optional<Price>> way) {
        List<Optional<Double>> parts = entries.stream()
                .filter(entry -> entry.planned().map(this::usd).isPresent())
                .map(entry -> way.apply(entry).map(this::usd))
                .toList();
        return parts.isEmpty() || parts.contains(Optional.<Double>empty())
                ? Formats.UNKNOWN
                : money.rounded(parts.stream()
                        .flatMap(Optional::stream)
                        .mapToDouble(Double::doubleValue)
                        .sum());
    }

    private @Nullable Double usd(Price price) {
        return monthly ? price.monthlyUsd() : price.totalUsd();
    }
}
