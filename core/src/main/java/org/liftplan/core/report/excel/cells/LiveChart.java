package org.liftplan.core.report.excel.cells;

import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.liftplan.core.view.chart.Chart;

/**
 * A chart whose values are sums of a table, so that it follows the prices. The table's first column numbers its rows as
 * the chart does its categories, and the chart's last category takes all the rows that are left.
 *
 * @param columnsOf gives the titles of the table's columns that add up to a series
 * @param upright whether the bars stand, as over time, or lie, as in a ranking
 */
public record LiveChart(
        Chart chart, SheetTable<?> table, Function<Chart.Series, Stream<String>> columnsOf, boolean upright) {
    public String formula(Chart.Series series, int category) {
        String which = category + 1 == chart.categories().size()
                ? "\">=" + (category + 1) + "\""
                : Integer.toString(category + 1);
        return columnsOf
                .apply(series)
                .map(column -> "SUMIF(" + table.range("No.") + "," + which + "," + table.range(column) + ")")
                .collect(Collectors.joining("+"));
    }
}
