package org.liftplan.core.report.excel;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.liftplan.core.report.excel.cells.CellLook;
import org.liftplan.core.report.excel.cells.CellLook.Format;
import org.liftplan.core.report.excel.cells.CellLook.Role;
import org.liftplan.core.report.excel.cells.LiveChart;
import org.liftplan.core.report.excel.cells.NativeChart;
import org.liftplan.core.report.excel.cells.SheetPen;
import org.liftplan.core.report.excel.cells.SheetPen.Head;
import org.liftplan.core.report.excel.cells.WorkbookContext;
import org.liftplan.core.view.chart.Chart;
import org.liftplan.core.view.chart.Hue;

/** The charts of every scenario, two abreast, and the sheet of live figures that they are drawn from. */
final class ChartSheets {
    static final String CHARTS = "Charts";
    static final String DATA = "Chart data";

    private static final int COLUMNS = 8;
    private static final int ROWS = 20;

    private final SheetPen charts;
    private final Map<ScenarioTabs, List<LiveChart>> all = new LinkedHashMap<>();

    ChartSheets(WorkbookContext context) {
        charts = context.sheet(CHARTS)
                .title(CHARTS, "They follow the prices. Rankings keep the order in which they were exported.");
        charts.widths(Collections.nCopies(2 * COLUMNS, Head.text("", 10)));
    }

    void add(ScenarioTabs tabs, LiveChart live) {
        if (!live.chart().categories().isEmpty() && !live.chart().series().isEmpty()) {
            all.computeIfAbsent(tabs, first -> new ArrayList<>()).add(live);
        }
    }

    void write(WorkbookContext context) {
        SheetPen data = context.sheet(DATA).title(DATA, "The figures behind the charts, summed from the other sheets.");
        data.widths(Stream.concat(
                        Stream.of(Head.text("", 40)),
                        Collections.nCopies(Hue.values().length, Head.figure("")).stream())
                .toList());
        int top = 3;
        for (Map.Entry<ScenarioTabs, List<LiveChart>> each : all.entrySet()) {
            ScenarioTabs tabs = each.getKey();
            for (int i = 0; i < each.getValue().size(); i++) {
                LiveChart live = each.getValue().get(i);
                String title = tabs.alone()
                        ? live.chart().title()
                        : tabs.title(live.chart().title());
                int left = i % 2 * COLUMNS;
                int row = top + i / 2 * ROWS;
                NativeChart.Bars bars = live.upright() ? NativeChart.Bars.STACKED_UPRIGHT : NativeChart.Bars.STACKED;
                NativeChart chart = new NativeChart(live.chart(), DATA, table(data, title, live), bars);
                chart.draw(charts, title, left, row, left + COLUMNS, row + ROWS);
                if (row > 3 && i % 4 == 0) {
                    charts.sheet().setRowBreak(row - 1);
                }
            }
            top += (each.getValue().size() + 1) / 2 * ROWS;
        }
    }

    /** Returns the row of its header. */
    private static int table(SheetPen data, String title, LiveChart live) {
        Chart chart = live.chart();
        int header = data.next().text(title, Format.TEXT.as(Role.HEADER)).row();
        chart.series().forEach(series -> data.text(NativeChart.label(series.name()), Format.CAPTION.as(Role.HEADER)));
        for (int category = 0; category < chart.categories().size(); category++) {
            data.next().text(NativeChart.label(chart.categories().get(category).label()));
            for (Chart.Series series : chart.series()) {
                data.formula(live.formula(series, category), series.values().get(category), CellLook.MONEY);
            }
        }
        data.next();
        return header;
    }
}
