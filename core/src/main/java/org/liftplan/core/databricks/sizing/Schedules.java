package org.liftplan.core.databricks.sizing;

import java.time.DayOfWeek;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.liftplan.core.databricks.plan.PlannedJob.Schedule;

/** Finds the Quartz schedule that explains when a job's runs were submitted. */
final class Schedules {

    /** How many minutes after its time a run may be submitted. Each is tried, since a wide one hides a short interval. */
    private static final int[] DELAYS = {1, 2, 5, 10};

    /** A schedule must have had a run at this share of its times, and must explain this share of the runs. */
    private static final double LEAST_FIT = 0.75;

    private static final int LEAST_TIMES = 3;

    /** One zone for each common rule of daylight saving. A REST reply names no zone, so the history's may be wrong. */
    private static final List<ZoneId> SUMMER_TIMES = Stream.of("America/New_York", "Europe/Berlin", "Australia/Sydney")
            .map(ZoneId::of)
            .toList();

    private Schedules() {}

    /**
     * A schedule, and how well it fits.
     *
     * @param times at which it would have fired, from the first run to the end of the history
     * @param kept those of them that had a run
     * @param runs that were submitted at one of them
     * @param gapSeconds the usual time from one of them to the next
     */
    record Fit(Schedule schedule, long times, long kept, long runs, long gapSeconds) {}

    /** The two day fields of an expression, with the month between them. */
    private record Days(String fields, Predicate<LocalDate> has) {}

    /**
     * Empty where there is no pattern, where no one expression can state it, or where the job stopped long before the end.
     * UTC is tried beside the history's zone, since Oozie and Airflow keep to it through daylight saving.
     */
    static Optional<Fit> of(List<Instant> starts, Instant end, ZoneId zone) {
        Instant first = Collections.min(starts);
        Stream<ZoneId> changing = SUMMER_TIMES.stream()
                .filter(other ->
                        other.getRules().nextTransition(first).getInstant().isBefore(end));
        Fit best = null;
        double bestScore = 0;
        for (ZoneId each : Stream.concat(Stream.of(zone, ZoneId.of("UTC")), changing)
                .distinct()
                .toList()) {
            List<LocalDateTime> local = starts.stream()
                    .map(start -> LocalDateTime.ofInstant(start, each).truncatedTo(ChronoUnit.MINUTES))
                    .sorted()
                    .toList();
            for (int delay : DELAYS) {
                for (Fit fit : fits(local, LocalDateTime.ofInstant(end, each), each, delay)) {
                    double score = (double) fit.kept() / fit.times() * fit.kept() / starts.size();
                    if (score > bestScore * 1.02) {
                        best = fit;
                        bestScore = score;
                    }
                }
            }
        }
        return Optional.ofNullable(best);
    }

    private static List<Fit> fits(List<LocalDateTime> starts, LocalDateTime end, ZoneId zone, int delay) {
        NavigableSet<Integer> minutes = minutes(starts, delay);
        List<LocalDateTime> due = new ArrayList<>();
        for (LocalDateTime start : starts) {
            for (int late = 0; late < delay; late++) {
                if (minutes.contains((start.getMinute() + 60 - late) % 60)) {
                    due.add(start.minusMinutes(late));
                    break;
                }
            }
        }
        NavigableSet<Integer> hours = usual(due, LocalDateTime::getHour);
        due.removeIf(time -> !hours.contains(time.getHour()));
        if (due.size() < LEAST_FIT * starts.size()) {
            return List.of();
        }
        List<Fit> fits = new ArrayList<>();
        for (Days days : days(due)) {
            List<LocalDateTime> runs = due.stream()
                    .filter(time -> days.has().test(time.toLocalDate()))
                    .toList();
            List<LocalDateTime> distinct = distinct(runs);
            long kept = distinct.size();
            // A few starts within some minutes of each other may be a person's habit.
            if (kept < LEAST_TIMES + delay / 2 || runs.size() < LEAST_FIT * starts.size()) {
                continue;
            }
            long times = Math.max(kept, times(runs.get(0), end, days, hours, minutes));
            // Where most minutes would do, any busy job seems to fit, unless it has just one run each time.
            boolean chance = minutes.size() * delay > 30 && (kept < 0.95 * starts.size() || kept < 0.95 * times);
            if (kept >= LEAST_FIT * times && !chance) {
                String cron = "0 " + field(minutes, 60) + " " + field(hours, 24) + " " + days.fields();
                fits.add(new Fit(
                        new Schedule(cron, zone.normalized().equals(ZoneOffset.UTC) ? "UTC" : zone.getId()),
                        times,
                        kept,
                        runs.size(),
                        usualGapSeconds(distinct)));
            }
        }
        return fits;
    }

    /** The times are in order, so those that are equal are neighbours. */
    private static List<LocalDateTime> distinct(List<LocalDateTime> times) {
        List<LocalDateTime> distinct = new ArrayList<>(times.size());
        for (LocalDateTime time : times) {
            if (distinct.isEmpty() || !time.equals(distinct.get(distinct.size() - 1))) {
                distinct.add(time);
            }
        }
        return distinct;
    }

    private static long usualGapSeconds(List<LocalDateTime> times) {
        long[] gaps = IntStream.range(1, times.size())
                .mapToLong(i -> ChronoUnit.SECONDS.between(times.get(i - 1), times.get(i)))
                .sorted()
                .toArray();
        return gaps[gaps.length / 2];
    }

    /** The minutes of the hour at which bursts of starts begin, the largest burst first until only stray starts are left. */
    private static NavigableSet<Integer> minutes(List<LocalDateTime> starts, int delay) {
        int[] counts = new int[60];
        starts.forEach(start -> counts[start.getMinute()]++);
        IntUnaryOperator burst = from -> {
            int sum = 0;
            for (int minute = from; minute < from + delay; minute++) {
                sum += counts[minute % 60];
            }
            return sum;
        };
        int largest = IntStream.range(0, 60).map(burst).max().orElseThrow();
        NavigableSet<Integer> minutes = new TreeSet<>();
        while (true) {
            int from = IntStream.range(0, 60)
                    .reduce((best, next) -> burst.applyAsInt(next) > burst.applyAsInt(best) ? next : best)
                    .orElseThrow();
            int size = burst.applyAsInt(from);
            if (2 * size <= largest) {
                return minutes;
            }
            // One stray run must not move the time forward.
            minutes.add(IntStream.range(from, from + delay)
                            .filter(minute -> counts[minute % 60] * 4 * delay >= size)
                            .findFirst()
                            .orElseThrow()
                    % 60);
            IntStream.range(from, from + delay).forEach(minute -> counts[minute % 60] = 0);
        }
    }

    private static List<Days> days(List<LocalDateTime> due) {
        NavigableSet<Integer> weekdays = usual(due, time -> time.getDayOfWeek().getValue());
        NavigableSet<Integer> ofMonth = usual(due, LocalDateTime::getDayOfMonth);
        long span = due.isEmpty() ? 0 : ChronoUnit.DAYS.between(due.get(0), due.get(due.size() - 1));
        List<Days> all = new ArrayList<>(List.of(new Days("* * ?", day -> true)));
        // Within one week, a missing day may be one failure, unless it is the weekend that is missing.
        boolean working = weekdays.equals(Set.of(1, 2, 3, 4, 5));
        if (working || span >= 13) {
            String names = weekdays.stream()
                    .map(day -> DayOfWeek.of(day).name().substring(0, 3))
                    .collect(Collectors.joining(","));
            all.add(new Days(
                    "? * " + (working ? "MON-FRI" : names),
                    day -> weekdays.contains(day.getDayOfWeek().getValue())));
        }
        if (span >= 56 && ofMonth.size() <= 4) {
            all.add(new Days("L * ?", day -> day.getDayOfMonth() == day.lengthOfMonth()));
            all.add(new Days(field(ofMonth, Integer.MAX_VALUE) + " * ?", day -> ofMonth.contains(day.getDayOfMonth())));
        }
        return all;
    }

    private static long times(
            LocalDateTime first, LocalDateTime end, Days days, Set<Integer> hours, Set<Integer> minutes) {
        return first.toLocalDate()
                .datesUntil(end.toLocalDate().plusDays(1))
                .filter(days.has())
                .mapToLong(day -> day.isAfter(first.toLocalDate()) && day.isBefore(end.toLocalDate())
                        ? (long) hours.size() * minutes.size()
                        : hours.stream()
                                .flatMap(hour -> minutes.stream().map(minute -> day.atTime(hour, minute)))
                                .filter(time -> !time.isBefore(first) && !time.isAfter(end))
                                .count())
                .sum();
    }

    /** The values that come at least half as often as the commonest. */
    private static NavigableSet<Integer> usual(List<LocalDateTime> times, ToIntFunction<LocalDateTime> part) {
        int[] counts = new int[32];
        distinct(times).forEach(time -> counts[part.applyAsInt(time)]++);
        int most = Arrays.stream(counts).max().orElseThrow();
        return IntStream.range(0, counts.length)
                .filter(value -> counts[value] > 0 && 2 * counts[value] >= most)
                .boxed()
                .collect(Collectors.toCollection(TreeSet::new));
    }

    /** Writes some of the values from 0 up to {@code size} as a star, a step, a range or a list. */
    private static String field(NavigableSet<Integer> values, int size) {
        int step = size / values.size();
        if (values.size() > 2
                && size % values.size() == 0
                && values.stream().allMatch(value -> value % step == values.first())) {
            return step == 1 ? "*" : values.first() + "/" + step;
        }
        return values.size() > 2 && values.last() - values.first() == values.size() - 1
                ? values.first() + "-" + values.last()
                : values.stream().map(String::valueOf).collect(Collectors.joining(","));
    }
}
