package org.liftplan.core.view.chart;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.liftplan.core.estimate.placement.PoolReport;

/** The charts of a pool's replay. */
public final class PoolCharts {
    private static final int POINTS = 240;

    private PoolCharts() {}

    public static Chart nodes(PoolReport pool, ZoneId zone, Locale locale) {
        List<PoolReport.Sample> samples = pool.nodesOverTime(POINTS);
        DateTimeFormatter day = DateTimeFormatter.ofPattern("d MMM", locale);
        DateTimeFormatter full = DateTimeFormatter.ofLocalizedDateTime(FormatStyle.MEDIUM, FormatStyle.SHORT)
                .withLocale(locale);
        List<Chart.Category> categories = new ArrayList<>();
        LocalDate labelled = LocalDate.MIN;
        for (PoolReport.Sample sample : samples) {
            ZonedDateTime time = Instant.ofEpochSecond(sample.span().from()).atZone(zone);
            String label = time.toLocalDate().equals(labelled) ? "" : time.format(day);
            categories.add(new Chart.Category(time.toLocalDateTime().toString(), label, "From " + time.format(full)));
            labelled = time.toLocalDate();
        }
        List<Double> peaks =
                samples.stream().map(sample -> (double) sample.peakNodes()).toList();
        List<Double> means = samples.stream().map(PoolReport.Sample::meanNodes).toList();
        List<Chart.Series> series =
                List.of(new Chart.Series("Peak", Hue.SKY, peaks), new Chart.Series("Mean", Hue.BLUE, means));
        return new Chart("Nodes of " + pool.name(), pool.machine().vm().name(), "nodes", categories, series);
    }
}
