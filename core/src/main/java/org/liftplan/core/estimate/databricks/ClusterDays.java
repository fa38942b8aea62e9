package org.liftplan.core.estimate.databricks;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.liftplan.core.workload.Grouping;
import org.liftplan.core.workload.yarn.Application;

/** Adds up one cluster's hours by day, user and queue. An application's hours are spread evenly over its time. */
final class ClusterDays {
    private final ZoneId zone;
    private final double scale;
    private final Map<Stay, ApplicationHours> stays = new HashMap<>();

    private record Stay(String user, String queue, long from, double seconds) {}

    private record Day(LocalDate day, String user, String queue) {}

    ClusterDays(ZoneId zone, double scale) {
        this.zone = zone;
        this.scale = scale;
    }

    /** Scaled applications all have the same long time, so they are added up before it is cut into days. */
    void add(ApplicationHours part, long from, double seconds) {
        Application application = part.load().application();
        stays.merge(
                new Stay(Grouping.USER.groupOf(application), Grouping.QUEUE.groupOf(application), from, seconds),
                part,
                ClusterDays::plus);
    }

    List<DailyCharges> charges() {
        Map<Day, ApplicationHours> days = new HashMap<>();
        stays.forEach((stay, part) -> {
            double spent = 0;
            for (LocalDate day = LocalDate.ofInstant(Instant.ofEpochSecond(stay.from()), zone);
                    spent < 1;
                    day = day.plusDays(1)) {
                double by = Math.min(
                        1,
                        (double) (day.plusDays(1).atStartOfDay(zone).toEpochSecond() - stay.from()) / stay.seconds());
                days.merge(
                        new Day(day, stay.user(), stay.queue()),
                        new ApplicationHours(
                                part.load(),
                                part.cluster(),
                                part.quote(),
                                part.driver() * (by - spent),
                                part.workers() * (by - spent)),
                        ClusterDays::plus);
                spent = by;
            }
        });
        List<DailyCharges> charges = new ArrayList<>();
        days.forEach((day, part) ->
                charges.add(new DailyCharges(day.day(), part.cluster(), day.user(), day.queue(), part.charges(scale))));
        return charges;
    }

    private static ApplicationHours plus(ApplicationHours one, ApplicationHours other) {
        return new ApplicationHours(
                one.load(), one.cluster(), one.quote(), one.driver() + other.driver(), one.workers() + other.workers());
    }
}
