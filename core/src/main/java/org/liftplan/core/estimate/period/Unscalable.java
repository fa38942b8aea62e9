package org.liftplan.core.estimate.period;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.scenario.Keys;
import org.liftplan.core.scenario.PeriodRule;
import org.liftplan.core.support.Notice;
import org.liftplan.core.support.Words;
import org.liftplan.core.workload.HistoryDates;
import org.liftplan.core.workload.Span;

/** Says why a history's own dates cannot be scaled to a month, where they cannot. */
final class Unscalable {
    /** Six days, since the dates found for an export of seven can be a few hours too close together. */
    private static final double FEWEST_HOURS = 6 * 24;

    private Unscalable() {}

    /**
     * The notice that there is no monthly figure, or empty for dates that can be scaled.
     *
     * @param subject such as "The history"
     */
    static Optional<Notice> why(String subject, @Nullable HistoryDates dates, PeriodRule rule, ZoneId zone) {
        if (dates == null || rule instanceof PeriodRule.Between) {
            return Optional.empty();
        }
        Span span = rule == PeriodRule.Derived.WHOLE ? dates.whole() : dates.exported();
        if (span.hours() < FEWEST_HOURS) {
            String extent = dates.whole().hours() < FEWEST_HOURS
                    ? " covers only " + Periods.length(dates.whole())
                    : " has under six days from its first end to its last submission";
            String text = subject + extent + ", too little to scale to a month.";
            String remedy = "Export a week or more, give a period, or say how often this work comes (repeatsPerMonth).";
            return Optional.of(Notice.of("too-short-for-a-month", 1, text).settledBy(Keys.PERIOD.path(), remedy));
        }
        HistoryDates.Gaps gaps = dates.gaps();
        if (gaps == null || rule == PeriodRule.Derived.WHOLE) {
            return Optional.empty();
        }
        String text = subject + " has next to no submissions on " + Words.count(gaps.days(), "day") + ", such as from "
                + day(gaps.longest().from(), zone) + " to " + day(gaps.longest().to(), zone)
                + ", so it has no monthly figure. If an export is missing, import it, or give a period that the"
                + " files cover. If the cluster was idle, give a period that includes those days.";
        return Optional.of(Notice.of("days-missing", 1, text).settledBy(Keys.PERIOD.path()));
    }

    private static LocalDate day(long epochSecond, ZoneId zone) {
        return LocalDate.ofInstant(Instant.ofEpochSecond(epochSecond), zone);
    }
}
