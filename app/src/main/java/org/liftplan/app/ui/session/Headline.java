package org.liftplan.app.ui.session;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.liftplan.app.ui.text.Formats;
import org.liftplan.app.ui.text.Money;
import org.liftplan.core.estimate.Estimate;
import org.liftplan.core.estimate.databricks.PlanCost;

/**
 * An estimate's main figure, with the words that must go wherever it does.
 *
 * @param caveats such as "without storage"
 */
public record Headline(String figure, String per, List<String> caveats) {

    public static Headline of(Estimate estimate) {
        PlanCost databricks = estimate.databricks();
        if (!estimate.hasFigure()) {
            return new Headline(
                    "No figure",
                    "yet",
                    List.of(
                            estimate.workload().hasApplications()
                                    ? Formats.count(databricks.unpricedApplications(), "unpriced application")
                                    : "no jobs to price"));
        }
        Double monthly = estimate.monthlyUsd();
        List<String> caveats = new ArrayList<>();
        if (estimate.withoutStorage()) {
            caveats.add("without storage");
        }
        if (estimate.coverage().unpricedRuns() > 0) {
            caveats.add("without " + Formats.count(estimate.coverage().unpricedRuns(), "unpriced run") + " ("
                    + Formats.percent(estimate.coverage().unpricedShare()) + " of CPU-hours)");
        }
        if (databricks.unpricedApplications() > 0) {
            caveats.add("without " + Formats.count(databricks.unpricedApplications(), "unpriced application"));
        }
        if (databricks.scalesTooLittle()) {
            caveats.add("partly scaled from under a week");
        }
        if (estimate.coverage().excludedRuns() + databricks.excludedApplications() > 0) {
            caveats.add("filtered");
        }
        if (estimate.totalUsd() == 0 && estimate.pricedRuns() + databricks.pricedApplications() == 0) {
            return new Headline("No figure", "yet", caveats);
        }
        String figure = Money.of(estimate.scenario()).rounded(monthly == null ? estimate.totalUsd() : monthly);
        return new Headline(figure, monthly == null ? "for this history" : "a month", caveats);
    }

    public String inOneLine() {
        return Stream.concat(Stream.of(figure + " " + per), caveats.stream()).collect(Collectors.joining(", "));
    }
}
