package org.liftplan.core.report.pdf;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.advice.Optimized;
import org.liftplan.core.advice.Range;
import org.liftplan.core.estimate.Estimate;
import org.liftplan.core.report.Letterhead;
import org.liftplan.core.report.Logo;
import org.liftplan.core.report.Report;
import org.liftplan.core.report.ReportSource;
import org.liftplan.core.report.pdf.layout.Ink;
import org.liftplan.core.report.pdf.layout.Lettering;
import org.liftplan.core.report.pdf.layout.Pages;
import org.liftplan.core.report.pdf.layout.Pen;
import org.liftplan.core.support.Notice;
import org.liftplan.core.support.Words;
import org.liftplan.core.view.Headline;
import org.liftplan.core.view.MoneyFormat;
import org.liftplan.core.view.Phrases;
import org.liftplan.core.view.Verdict;
import org.liftplan.core.view.chart.Hue;
import org.liftplan.core.workload.Span;

/** The top of the first page: the title, the figures, and what changes their meaning. */
final class SummaryHead {
    private static final double BAND = 104;
    private static final double SMALLEST_FINDING = 12;
    private static final double LOGO_WIDTH = 110;
    private static final double LOGO_HEIGHT = 36;

    private final Pages pages;
    private final Report report;
    private final Range range;
    private final MoneyFormat money;
    private final Estimate estimate;
    private final Headline headline;

    SummaryHead(Pages pages, Report report, Range range, MoneyFormat money) {
        this.pages = pages;
        this.report = report;
        this.range = range;
        this.money = money;
        estimate = report.headline();
        // The first page leaves out notes, even those that other outputs name beside the figure.
        headline = Headline.of(
                estimate,
                report.notices(estimate).stream()
                        .filter(notice -> notice.severity() != Notice.Severity.NOTE)
                        .toList(),
                money);
    }

    void print(@Nullable OptionsTable options) {
        band();
        heading(finding());
        if (estimate.hasFigure()) {
            pages.tiles(tiles(), 19);
        }
        cautions(List.of());
        if (options != null) {
            options.printSummary(pages);
        }
    }

    /** The decision leads, and the scenario's own figures follow it. */
    void print(DecisionSummary summary, List<Optimized.Step> savings) {
        band();
        Verdict verdict = Verdict.of(summary.decision(), money::rounded);
        heading(verdict.headline().replaceFirst("\\.$", ""));
        String turned = savings.stream()
                .findFirst()
                .flatMap(saving -> summary.turnedBy(saving, keptNodes() > 0))
                .orElse("");
        pages.moveTo(pages.pen()
                        .block(
                                verdict.detail() + " " + turned,
                                Lettering.BODY.sized(8.5),
                                Pages.MARGIN,
                                pages.y() - 5,
                                pages.width(),
                                4)
                + 7);
        summary.cards();
        cautions(summary.decision().caveats());
        pages.moveTo(pages.pen().block(finding(), Lettering.SUBHEADING, Pages.MARGIN, pages.y(), pages.width(), 2) + 4);
        pages.tiles(tiles(), 12);
    }

    private void heading(String text) {
        Lettering heading = pages.faces().shrunk(text, new Lettering(14, true, Ink.NAVY), pages.width());
        heading = heading.sized(Math.max(SMALLEST_FINDING, heading.size()));
        pages.moveTo(pages.pen().block(text, heading, Pages.MARGIN, BAND + 14, pages.width() + 1, 3) + 8);
    }

    private void cautions(List<Notice> ofDecision) {
        List<String> reasons = new ArrayList<>(headline.reasons());
        if (report.source().madeUp()) {
            reasons.add(0, "Made-up data: this is one of Liftplan's samples, not a real cluster.");
        }
        reasons.removeIf(reason ->
                ofDecision.stream().anyMatch(caveat -> caveat.statement().contains(reason)));
        ofDecision.forEach(caveat -> reasons.add(caveat.statement()));
        if (!reasons.isEmpty()) {
            pages.cautions(List.of(String.join(" ", reasons)), ofDecision.isEmpty() ? 3 : 5);
        }
    }

    private void band() {
        Pen pen = pages.pen();
        Lettering detail = new Lettering(9, false, Ink.MIST);
        Span period = estimate.period();
        pen.box(0, 0, pages.width() + 2 * Pages.MARGIN, BAND, Ink.NAVY);
        pen.box(0, BAND - 3, pages.width() + 2 * Pages.MARGIN, 3, Ink.of(Hue.SKY));
        pen.text("CLOUD COST ESTIMATE", Lettering.KICKER.in(Ink.of(Hue.SKY)), Pages.MARGIN, 26);
        Letterhead from = report.options().letterhead();
        String by = report.options().masked()
                ? "Names masked"
                : pages.faces().shortened(from.author(), Lettering.NOTE, pages.width() - 210);
        double width = pages.width() - (from.logo() == null ? 0 : logo(from.logo()));
        pen.text(
                (by.isEmpty() ? "" : by + "  ·  ") + Phrases.day(report.madeOn()),
                Lettering.NOTE.in(Ink.MIST),
                Pages.MARGIN + pages.width(),
                26,
                Pen.Anchor.RIGHT);
        String name = report.source().name();
        Lettering title = new Lettering(22, true, Ink.WHITE);
        title = title.sized(
                Math.max(14, pages.faces().shrunk(name, title, width).size()));
        pen.block(name, title, Pages.MARGIN, 69 - title.leading(), width + 1, 1);
        String facts = "  ·  " + estimate.scenario().region() + "  ·  "
                + (period == null
                        ? "No dates"
                        : Phrases.span(period, estimate.workload().zone()));
        pen.text(
                pages.faces()
                                .shortened(
                                        report.names().get(0),
                                        detail,
                                        width - pages.faces().width(facts, detail))
                        + facts,
                detail,
                Pages.MARGIN,
                73);
    }

    /** Most logos are drawn for white paper, so it gets a plate of that. Returns the width that it takes. */
    private double logo(Logo logo) {
        double scale = logo.scaleToFit(LOGO_WIDTH, LOGO_HEIGHT);
        double width = scale * logo.pixels().getWidth();
        double height = scale * logo.pixels().getHeight();
        double x = Pages.MARGIN + pages.width() - width - 5;
        double top = 66 - height / 2;
        pages.pen().box(x - 5, top - 5, width + 10, height + 10, Ink.WHITE);
        pages.pen().picture(logo.pixels(), x, top, width, height);
        return width + 22;
    }

    private int keptNodes() {
        return estimate.hybrid().map(cost -> cost.hybrid().nodeCount()).orElse(0);
    }

    private String finding() {
        if (!estimate.hasFigure()) {
            return headline.inOneLine();
        }
        String cloud = estimate.databricks().pricedApplications() > 0 ? "Google Cloud with Databricks" : "Google Cloud";
        return "On " + (keptNodes() == 0 ? "" : Words.number(keptNodes()) + " of your own nodes and on ") + cloud
                + ", this work would cost about " + headline.inOneLine();
    }

    private List<Pages.Tile> tiles() {
        Span period = estimate.period();
        Double monthly = estimate.monthlyUsd();
        String total = money.cents(estimate.totalUsd());
        if (monthly == null) {
            String why = period == null ? "The history has no dates" : "The history is too short, or lacks days";
            return List.of(
                    new Pages.Tile("THIS HISTORY", total, range(1)),
                    new Pages.Tile("A MONTH", "No figure", why),
                    new Pages.Tile("A YEAR", "No figure", "Give a period, or say how often the work repeats"));
        }
        return List.of(
                new Pages.Tile("A MONTH", money.rounded(monthly), range(1)),
                new Pages.Tile("A YEAR", money.rounded(monthly * 12), range(12)),
                new Pages.Tile(
                        "THE WHOLE PERIOD",
                        total,
                        period == null ? "Once through the history" : "For " + Phrases.length(period) + " of history"));
    }

    private String range(int times) {

        return money.toCents(range.lowUsd()) == money.toCents(range.highUsd())
                ? "No open assumption moves it"
                : "Range " + money.rounded(range.lowUsd() * times) + " to " + money.rounded(range.highUsd() * times);
    }

    /** Whether a notice is in the box under the figures, and needs no second mention. */
    boolean tells(Notice notice) {
        return notice.equals(ReportSource.MADE_UP) || (headline.hasFigure() && notice.caveat() != null);
    }
}
