package org.liftplan.core.estimate;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.liftplan.core.estimate.period.BillingPeriod;
import org.liftplan.core.estimate.period.Periods;
import org.liftplan.core.estimate.period.Scope;
import org.liftplan.core.scenario.Keys;
import org.liftplan.core.support.Notice;
import org.liftplan.core.support.Words;
import org.liftplan.core.workload.Span;
import org.liftplan.core.workload.Workload;
import org.liftplan.core.workload.columns.Column;
import org.liftplan.core.workload.columns.Phase;

/** Raises the notices of ways in which a period may not be a typical one. */
final class PeriodWarnings {
    private static final int DAY = 86_400;
    private static final int SHORTEST_GAP_DAYS = 3;

    private PeriodWarnings() {}

    private record Idle(Optional<Notice> notice) {}

    static List<Notice> of(EstimateContext context, Coverage coverage, Stakes stakes, int trustedDays) {
        BillingPeriod period = context.periods().whole();
        Span span = period.span();
        if (span == null) {
            String remedy = "Give a period, or say how often this work comes (repeatsPerMonth).";
            Notice undated = Notice.of("no-dates", 1, "The history has no dates, so there is no monthly figure.")
                    .settledBy(Keys.PERIOD.path(), remedy);
            return period.runsPerMonth() == null && context.pricedRuns() > 0 ? List.of(undated) : List.of();
        }
        List<Notice> notices = new ArrayList<>();
        double unseen = 1 - (double) span.seconds() / DAY / trustedDays;
        if (period.runsPerMonth() == null) {
            notices.add(Objects.requireNonNull(context.periods().whyUnscaled()));
        } else if (unseen > 0) {
            String text = "The period is only " + Periods.length(span) + ". Under " + trustedDays
                    + " days may not be typical of a year.";
            notices.add(Notice.of("short-period", Notice.IN_DOUBT * unseen, text));
        }
        Span runs = Objects.requireNonNullElse(context.periods().runs().span(), span);
        ZoneId zone = context.workload().zone();
        boolean scaled = period.runsPerMonth() != null;
        if (scaled) {
            Workload workload = context.workload();
            workload.derived(
                            Idle.class,
                            runs,
                            () -> new Idle(
                                    busyDays(workload, runs).flatMap(busy -> gaps("nothing ran", busy, runs, zone))))
                    .notice()
                    .ifPresent(notices::add);
        }
        Span applications = context.periods().applications().span();
        if (scaled && applications != null && context.databricks().pricedApplications() > 0) {
            BitSet busy = context.databricks().busyDays();
            gaps("no application ran", busy, applications, zone).ifPresent(notices::add);
        }
        if (coverage.outsideShare() > 0) {
            String text = "Of the finished runs' CPU-hours, " + Words.percent(coverage.outsideShare())
                    + " fell outside the period and are not counted.";
            notices.add(Notice.of("runs-outside-period", coverage.outsideShare(), text)
                    .settledBy(Keys.PERIOD.path()));
        }
        long undated = context.undatedRuns();
        if (undated > 0) {
            String text = "The period is taken to hold all of " + Words.count(undated, "run") + " without dates.";
            notices.add(Notice.of("runs-undated", Notice.IN_DOUBT * stakes.share(stakes.undatedUsd()), text));
        }
        if (coverage.runningRuns() > 0) {
            String text = "Still running when exported, and counted up to the period's end: "
                    + Words.count(coverage.runningRuns(), "job") + ".";
            notices.add(Notice.of("runs-running", 0, text));
        }
        if (coverage.unfinishedRuns() > 0) {
            String jobs = Words.count(coverage.unfinishedRuns(), "job");
            double share = stakes.ofRunsLeftOut(Set.of(Scope.LeftOut.STILL_RUNNING));
            notices.add(
                    Notice.of("runs-unfinished", share, "Still running when exported, and left out: " + jobs + "."));
        }
        return notices;
    }

    /** Empty where no run has dates. */
    private static Optional<BitSet> busyDays(Workload workload, Span span) {
        int days = (int) (span.seconds() / DAY);
        int[] phase = workload.values(Column.PHASE);
        int[] starts = workload.values(Column.START);
        int[] ends = workload.values(Column.END);
        BitSet busy = new BitSet(days);
        boolean dated = false;
        // Runs are mostly in order, so most lie within the days that the one before them marked.
        long markedFrom = 0;
        long markedTo = 0;
        for (int row = 0; row < phase.length; row++) {
            boolean marked = Column.time(starts[row]) >= markedFrom && Column.time(ends[row]) < markedTo;
            if (!marked && phase[row] == Phase.FINISHED.code() && starts[row] != Column.UNKNOWN) {
                dated = true;
                long first = Math.max(0, Math.floorDiv(Column.time(starts[row]) - span.from(), DAY));
                long last = Math.min(days, Math.floorDiv(Column.time(ends[row]) - span.from(), DAY));
                busy.set((int) first, (int) Math.max(first, last + 1));
                markedFrom = span.from() + first * DAY;
                markedTo = span.from() + busy.nextClearBit((int) first) * (long) DAY;
            }
        }
        return dated ? Optional.of(busy) : Optional.empty();
    }

    /** Days without any work pull the monthly figure down. */
    private static Optional<Notice> gaps(String nothing, BitSet busy, Span span, ZoneId zone) {
        int days = (int) (span.seconds() / DAY);
        busy.set(days);
        int total = 0;
        int longest = 0;
        int longestFrom = 0;
        for (int from = busy.nextClearBit(0); from < days; from = busy.nextClearBit(busy.nextSetBit(from))) {
            int length = busy.nextSetBit(from) - from;
            total += length >= SHORTEST_GAP_DAYS ? length : 0;
            if (length > longest) {
                longest = length;
                longestFrom = from;
            }
        }
        LocalDate since = LocalDate.ofInstant(Instant.ofEpochSecond(span.from() + (long) longestFrom * DAY), zone);
        String text = "The history has gaps: " + nothing + " on " + total + " of the period's " + days
                + " days, the longest being " + longest + " from " + since + ". They count as idle days.";
        Notice idle = Notice.of("idle-days", (double) total / days, text)
                .settledBy(Keys.PERIOD.path(), "To leave them out, give a period.");
        return total == 0 ? Optional.empty() : Optional.of(idle);
    }
}
