package org.liftplan.app.ui.session;

import static org.liftplan.app.ui.text.Texts.text;

import java.util.List;
import org.liftplan.app.ui.text.Formats;
import org.liftplan.core.estimate.Estimate;
import org.liftplan.core.estimate.NodeSet;
import org.liftplan.core.estimate.databricks.UnpricedApplications;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.service.Liftplan;
import org.liftplan.core.support.Notice;
import org.liftplan.core.task.Progress;
import org.liftplan.core.view.Headline;
import org.liftplan.core.view.MoneyFormat;
import org.liftplan.core.view.chart.Chart;
import org.liftplan.core.view.chart.CostCharts;

/** An estimate with all that the window shows of it, worked out off the window's thread. */
public record Priced(
        Estimate estimate,
        Headline headline,
        List<Notice> notices,
        List<String> assumptions,
        List<NodeSet> machines,
        Chart byMonth,
        Chart byMachine,
        Chart byCluster,
        List<UnpricedApplications> unpricedApplications) {

    static Priced of(Liftplan liftplan, OpenWorkload open, Scenario scenario, Progress progress) {
        Estimate estimate = liftplan.estimates().estimate(open.workload(), scenario, progress);
        List<Notice> notices = Notice.ranked(open.shortfalls(), estimate.notices());
        progress.advance(text("session.charting"), 0);
        return new Priced(
                estimate,
                Headline.of(estimate, notices, MoneyFormat.WINDOW.in(scenario)),
                notices,
                estimate.assumptions(),
                estimate.runs().nodeSets(),
                CostCharts.byMonth(estimate, Formats.locale()),
                CostCharts.byMachine(estimate),
                CostCharts.byCluster(estimate),
                estimate.databricks().unpriced());
    }

    public MoneyFormat money() {
        return MoneyFormat.WINDOW.in(estimate.scenario());
    }
}
