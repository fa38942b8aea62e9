package org.liftplan.core.view;

import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.advice.Basis;
import org.liftplan.core.estimate.Estimate;
import org.liftplan.core.estimate.databricks.PlanCost;
import org.liftplan.core.support.Notice;
import org.liftplan.core.support.Words;

/**
 * An estimate's main figure, with the words that must go wherever it does. The window, the terminal and the reports all
 * draw this one, so they agree.
 *
 * @param usd null where none of the work has a price
 * @param figure the amount as it is written, or "No figure"
 * @param per what follows the figure, such as "a month"
 * @param caveats such as "without storage", the weightiest first
 * @param reasons why there is no figure, and the caveats as whole sentences
 */
public record Headline(@Nullable Double usd, String figure, String per, List<String> caveats, List<String> reasons) {

    /** {@code notices} are the estimate's own, with those of the files that its history was read from. */
    public static Headline of(Estimate estimate, List<Notice> notices, MoneyFormat money) {
        Basis basis = Basis.of(estimate);
        return estimate.hasFigure() ? of(basis.usd(estimate), basis, notices, money) : none(estimate);
    }

    /** The list price of an estimate's Databricks clusters alone. */
    public static Headline ofClusters(Estimate estimate, List<Notice> notices, MoneyFormat money) {
        PlanCost clusters = estimate.databricks();
        Double total = clusters.totalUsd();
        Double monthly = clusters.monthlyUsd();
        if (total == null) {
            return none(estimate);
        }
        return monthly == null ? of(total, Basis.PERIOD, notices, money) : of(monthly, Basis.MONTH, notices, money);
    }

    private static Headline of(double usd, Basis basis, List<Notice> notices, MoneyFormat money) {
        List<Notice> beside =
                notices.stream().filter(notice -> notice.caveat() != null).toList();
        List<String> caveats = beside.stream()
                .map(notice -> Objects.requireNonNull(notice.caveat()))
                .distinct()
                .toList();
        List<String> reasons = beside.stream().map(Notice::statement).toList();
        return new Headline(usd, money.rounded(usd), basis.words(), caveats, reasons);
    }

    private static Headline none(Estimate estimate) {
        long applications = estimate.databricks().unpricedApplications();
        long runs = estimate.coverage().unpricedRuns();
        String cause = applications > 0
                ? Words.count(applications, "unpriced application")
                : runs > 0 ? Words.count(runs, "unpriced run") : "no jobs to price";
        return new Headline(null, "No figure", "yet", List.of(cause), List.of(estimate.whyNoFigure()));
    }

    public boolean hasFigure() {
        return usd != null;
    }

    /** All that follows the figure, such as "a month, without storage". */
    public String afterFigure() {
        return Stream.concat(Stream.of(per), caveats.stream()).collect(Collectors.joining(", "));
    }

    public String inOneLine() {
        return figure + " " + afterFigure();
    }

    /** The caveats for a cell of their own, such as "Filtered. Without storage."; empty if there are none. */
    public String caveatsAlone() {
        return hasFigure()
                ? caveats.stream()
                        .map(caveat -> Words.capitalized(caveat) + ".")
                        .collect(Collectors.joining(" "))
                : inOneLine() + ". " + String.join(" ", reasons);
    }
}
