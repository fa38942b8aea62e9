package org.liftplan.core.estimate.databricks.replay;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.estimate.databricks.load.ApplicationLoad;
import org.liftplan.core.estimate.period.BillingPeriod;
import org.liftplan.core.scenario.PeriodRule;
import org.liftplan.core.workload.RunFilter;
import org.liftplan.core.workload.Span;
import org.liftplan.core.workload.Workload;
import org.liftplan.core.workload.YarnShortcomings;
import org.liftplan.core.workload.yarn.Application;
import org.liftplan.core.workload.yarn.Footprint;
import org.liftplan.core.workload.yarn.YarnHistory;

/** The loads of all of a workload's applications, worked out once for as long as it is open. */
public final class HistoryLoads {
    private static final Map<Workload, HistoryLoads> OPEN = new WeakHashMap<>();

    private final List<Application> applications;
    private final List<@Nullable ApplicationLoad> loads = new ArrayList<>();

    private final @Nullable Span auto;
    private final @Nullable Span whole;
    private final Recent<List<Object>, ApplicationScope> scopes = new Recent<>(2);

    private HistoryLoads(Workload workload) {
        YarnHistory history = workload.yarn();
        applications = history.applications();

        boolean trustVcores = YarnShortcomings.vcoreDoubt(history).isEmpty();
        long latest = applications.stream()
                .mapToLong(each -> Math.max(each.endMillis(), Footprint.startOf(each)))
                .max()
                .orElse(Application.UNKNOWN);
        String lastManager = applications.stream()
                .map(HistoryLoads::manager)
                .max(Comparator.naturalOrder())
                .orElse("");
        for (Application each : applications) {
            // A log that breaks off, or an application that an earlier ResourceManager never closed, is not still
            // running.
            boolean running = each.stage() == Application.Stage.RUNNING
                    && each.source() != Application.Source.EVENT_LOG
                    && manager(each).equals(lastManager);
            loads.add(ApplicationLoad.of(each, trustVcores, running ? latest : Application.UNKNOWN));
        }
        List<ApplicationLoad> known = loads.stream().filter(Objects::nonNull).toList();
        List<ApplicationLoad> ended = known.stream()
                .filter(load -> load.application().stage() == Application.Stage.ENDED)
                .toList();
        whole = span(ended, Comparator.comparingLong(ApplicationLoad::startMillis));
        if (whole == null) {
            auto = span(known, Comparator.comparingLong(ApplicationLoad::startMillis));
        } else if (whole.hours() < BillingPeriod.SHORTEST_SCALED_HOURS && !workload.hasRuns()) {
            // Nothing is scaled by its length, and its total is shown as that of the history, so none of it is cut off.
            auto = whole;
        } else {
            auto = span(
                    ended,
                    Comparator.comparingLong(ApplicationLoad::endMillis)
                            .thenComparingLong(ApplicationLoad::startMillis));
        }
    }

    public static HistoryLoads of(Workload workload) {
        synchronized (OPEN) {
            return OPEN.computeIfAbsent(workload, unused -> new HistoryLoads(workload));
        }
    }

    /** The applications' own period. Null where none has both dates and usage. */
    @Nullable
    public Span recorded(PeriodRule rule) {
        return rule == PeriodRule.Derived.WHOLE ? whole : auto;
    }

    ApplicationScope scope(RunFilter filter, BillingPeriod period) {
        Span span = Objects.requireNonNullElse(period.span(), new Span(0, 0));
        return scopes.get(
                List.of(filter, span, period.clips(), period.given()),
                () -> new ApplicationScope(applications, loads, filter, period));
    }

    private static @Nullable Span span(List<ApplicationLoad> loads, Comparator<ApplicationLoad> first) {
        return loads.isEmpty()
                ? null
                : new Span(
                        Collections.min(loads, first).startMillis() / 1000,
                        (loads.stream()
                                                .mapToLong(ApplicationLoad::endMillis)
                                                .max()
                                                .orElseThrow()
                                        + 999)
                                / 1000);
    }

    /** An id holds the time at which its ResourceManager started. */
    private static String manager(Application application) {
        String id = application.id();
        return id.startsWith("application_") ? id.substring(0, id.lastIndexOf('_')) : "";
    }
}
