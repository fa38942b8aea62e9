package org.liftplan.core.report.pdf;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.liftplan.core.advice.Comparison;
import org.liftplan.core.report.pdf.layout.Ink;
import org.liftplan.core.report.pdf.layout.Lettering;
import org.liftplan.core.report.pdf.layout.Pages;
import org.liftplan.core.report.pdf.layout.PrintedTable;
import org.liftplan.core.view.MoneyFormat;
import org.liftplan.core.view.Options;
import org.liftplan.core.view.tables.DecisionTables;

/** Each scenario, and staying, with its terms and its cost. */
final class OptionsTable {
    private static final int MOST_ON_PAGE_ONE = 5;
    private static final double NAME_SHARE = 0.28;
    private static final double TERMS_SHARE = 0.47;

    private final Comparison comparison;
    private final MoneyFormat money;
    private final Options options;
    private boolean onPageOne;

    /** Reads every run again for each scenario where staying is an option, so a report makes only one. */
    OptionsTable(Comparison comparison, MoneyFormat money) {
        this.comparison = comparison;
        this.money = money;
        options = Options.of(comparison, money::rounded);
    }

    Comparison comparison() {
        return comparison;
    }

    /** Whether page one has room for every row. */
    private boolean isWhole() {
        return options.rows().size() <= MOST_ON_PAGE_ONE;
    }

    /** The summary if there is room for it, and otherwise a sentence on the cheapest scenario. */
    void printWithin(Pages pages, double room) {
        if (summaryHeight(pages) < room) {
            printSummary(pages);
            return;
        }
        Options.Option cheapest = options.rows().stream()
                .limit(comparison.names().size())
                .min(Comparator.comparingDouble(Options.Option::usd))
                .orElseThrow();
        String sentence =
                "This page is about the first of " + comparison.names().size() + " scenarios. The cheapest costs "
                        + money.rounded(cheapest.usd()) + " " + options.basis().words()
                        + (comparison.cautions().isEmpty() ? "" : ", but read the cautions under Scenarios") + ": "
                        + cheapest.name() + ".";
        pages.moveTo(pages.pen().block(sentence, Lettering.CELL.bold(), Pages.MARGIN, pages.y(), pages.width(), 2) + 5);
    }

    /** The most that {@link #printSummary} can take of the page. */
    private double summaryHeight(Pages pages) {
        return 58
                + options.rows().stream()
                        .limit(MOST_ON_PAGE_ONE)
                        .mapToDouble(row -> 5
                                + Lettering.CELL.leading()
                                        * pages.faces()
                                                .wrap(
                                                        row.terms(),
                                                        Lettering.CELL,
                                                        pages.width() * TERMS_SHARE - 10,
                                                        Pages.ANY_LINES)
                                                .size())
                        .sum();
    }

    /** The first rows and the last, which may be staying. Names are cut to a line, so that the page always fits. */
    void printSummary(Pages pages) {
        onPageOne = true;
        List<Options.Option> rows = new ArrayList<>(options.rows());
        if (!isWhole()) {
            rows.subList(MOST_ON_PAGE_ONE - 1, rows.size() - 1).clear();
        }
        String note = (isWhole() ? "" : "Scenarios has " + (options.rows().size() - rows.size()) + " more. ")
                + (comparison.cautions().isEmpty() ? "" : "Read the cautions under Scenarios before comparing these. ")
                + (options.note() + " The rest of this page is about the first option.").strip();
        rows.replaceAll(row -> new Options.Option(
                pages.faces().shortened(row.name(), Lettering.CELL, pages.width() * NAME_SHARE - 10),
                row.terms(),
                row.usd(),
                row.paidUsd()));
        PrintedTable.print(
                pages, DecisionTables.options(new Options(options.basis(), rows, options.years(), ""), money));
        Lettering lettering = comparison.cautions().isEmpty()
                ? Lettering.NOTE
                : Lettering.NOTE.bold().in(Ink.CAUTION);
        pages.moveTo(pages.pen().block(note, lettering, Pages.MARGIN + 4, pages.y() - 7, pages.width() - 4, 3) + 5);
    }

    /** Every row, unless page one has them all. */
    void printInFull(Pages pages) {
        if (!onPageOne || !isWhole()) {
            PrintedTable.print(pages, DecisionTables.options(options, money));
        }
    }
}
