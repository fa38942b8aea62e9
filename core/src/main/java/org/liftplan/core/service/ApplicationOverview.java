package org.liftplan.core.service;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.scenario.PeriodRule;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.workload.Demand;
import org.liftplan.core.workload.Span;
import org.liftplan.core.workload.Workload;
import org.liftplan.core.workload.YarnUsage;
import org.liftplan.core.workload.columns.Column;
import org.liftplan.core.workload.yarn.Application;

/**
 * A YARN history as a scenario sees it, before any pricing: only the applications that pass its filter, cut to its dates.
 *
 * @param selected for totals and charts
 * @param records the same applications, whole, for a table
 * @param span null for a history without dates
 */
public record ApplicationOverview(
        Workload selected,
        List<Application> records,
        YarnUsage usage,
        @Nullable Span span) {
    public static ApplicationOverview of(Workload workload, Scenario scenario) {
        Workload selected = workload.select(scenario.filter());
        List<Application> records = selected.yarn().applications();
        Span span = YarnUsage.span(workload.yarn().applications()).orElse(null);
        if (span != null && scenario.period() instanceof PeriodRule.Between days) {
            span = days.span(workload.zone());
            selected = selected.within(span);
            Set<String> ids =
                    selected.yarn().applications().stream().map(Application::id).collect(Collectors.toSet());
            records = records.stream()
                    .filter(application -> ids.contains(application.id()))
                    .toList();
        }
        return new ApplicationOverview(
                selected, records, YarnUsage.of(selected.yarn().applications()), span);
    }

    /** The applications that mention every word, in their id, name, user, queue, type or outcome. */
    public List<Application> search(String words) {
        List<String> wanted = List.of(words.toLowerCase(Locale.ROOT).strip().split("\\s+", -1));
        return words.isBlank()
                ? records
                : records.stream()
                        .filter(one -> wanted.stream()
                                .allMatch(String.join(
                                                " ",
                                                one.id(),
                                                one.name(),
                                                one.user(),
                                                one.queue(),
                                                one.type(),
                                                one.outcome())
                                        .toLowerCase(Locale.ROOT)::contains))
                        .toList();
    }

    /** Of {@link Column#MEMORY_MIB}, or of {@link Column#CPUS} for vcores. Empty for a history without dates. */
    public Optional<Demand> demand(Column resource) {
        return Optional.ofNullable(span).map(known -> Demand.ofApplications(selected, resource, known));
    }
}
