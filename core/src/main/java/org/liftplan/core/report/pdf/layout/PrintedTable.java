package org.liftplan.core.report.pdf.layout;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** A table that repeats its header on each page. Text wraps; a figure is never cut or broken. */
public final class PrintedTable {
    private static final double PAD = 4;
    private static final double ABOVE = 2.4;
    private static final double SMALLEST_HEADER = 5.5;
    private static final int MOST_LINES = 40;
    private static final int KEPT_TOGETHER = 8;
    private static final double MOST_KEPT_HEIGHT = 170;

    /** Enough of a page for any table of short rows to begin under its title. */
    public static final double ROOM = MOST_KEPT_HEIGHT + 44;

    private static final Lettering HEADER = Lettering.NOTE.bold();

    private final List<Heading> headings;
    private final List<Entry> entries = new ArrayList<>();

    /** A column, whose width is its share of all the weights. */
    public record Heading(String title, double weight, boolean figures) {}

    private enum Kind {
        ROW,
        GROUP,
        TOTAL
    }

    private record Entry(Kind kind, List<String> cells) {}

    public PrintedTable(List<Heading> headings) {
        this.headings = List.copyOf(headings);
    }

    public PrintedTable(Heading... headings) {
        this(List.of(headings));
    }

    public static Heading words(String title, double weight) {
        return new Heading(title, weight, false);
    }

    public static Heading figures(String title, double weight) {
        return new Heading(title, weight, true);
    }

    public void row(String... cells) {
        row(List.of(cells));
    }

    public void row(List<String> cells) {
        entries.add(new Entry(Kind.ROW, cells));
    }

    /** A title over the rows that follow. */
    public void group(String title) {
        entries.add(new Entry(Kind.GROUP, List.of(title)));
    }

    public void total(String... cells) {
        total(List.of(cells));
    }

    public void total(List<String> cells) {
        entries.add(new Entry(Kind.TOTAL, cells));
    }

    /** With a title that stays with the first rows. */
    public void print(Pages pages, String title, String note) {
        pages.subheading(title, note, opening(pages));
        rows(pages, title + ", continued");
    }

    public void print(Pages pages) {
        rows(pages, "Continued");
    }

    private void rows(Pages pages, String continued) {
        pages.need(opening(pages));
        header(pages);
        for (int i = 0; i < entries.size(); i++) {
            Entry entry = entries.get(i);
            // Neither a group's title nor a total stands alone on its page.
            boolean joined = i + 1 < entries.size()
                    && (entry.kind() == Kind.GROUP || entries.get(i + 1).kind() == Kind.TOTAL);
            if (pages.need(height(pages, entry) + (joined ? height(pages, entries.get(i + 1)) : 0))) {
                pages.paragraph(continued, Lettering.NOTE);
                pages.skip(-PAD);
                header(pages);
            }
            print(pages, entry);
        }
        pages.skip(10);
    }

    /** What must fit for the table to begin on a page: its first row, and all of a short table. */
    private double opening(Pages pages) {
        double height = headerHeight(pages);
        int rows = entries.size() <= KEPT_TOGETHER ? entries.size() : 3;
        for (int i = 0; i < rows; i++) {
            double more = height(pages, entries.get(i));
            if (i > 0 && entries.get(i - 1).kind() != Kind.GROUP && height + more > MOST_KEPT_HEIGHT) {
                break;
            }
            height += more;
        }
        return height;
    }

    private void header(Pages pages) {
        double height = headerHeight(pages);
        for (int column = 0; column < headings.size(); column++) {
            List<String> lines = headerLines(pages, column);
            lines(
                    pages,
                    lines,
                    headerLettering(pages, column),
                    column,
                    pages.y() + height - ABOVE - lines.size() * HEADER.leading());
        }
        pages.skip(height);
        pages.pen().rule(Pages.MARGIN, pages.y(), pages.width(), 0.8, Ink.NAVY);
    }

    private void print(Pages pages, Entry entry) {
        double height = height(pages, entry);
        if (entry.kind() != Kind.ROW) {
            pages.pen().box(Pages.MARGIN, pages.y() + 0.4, pages.width(), height - 0.4, Ink.WASH);
        }
        for (int column = 0; column < entry.cells().size(); column++) {
            Lettering lettering = lettering(entry);
            if (headings.get(column).figures()) {
                lettering = pages.faces().shrunk(entry.cells().get(column), lettering, inner(pages, column));
            }
            lines(pages, cellLines(pages, entry, column), lettering, column, pages.y() + ABOVE);
        }
        pages.skip(height);
        pages.pen().rule(Pages.MARGIN, pages.y(), pages.width(), 0.4, Ink.RULE);
    }

    private void lines(Pages pages, List<String> lines, Lettering lettering, int column, double top) {
        boolean right = headings.get(column).figures();
        double x = Pages.MARGIN
                + PAD
                + IntStream.range(0, column)
                        .mapToDouble(before -> inner(pages, before) + 2 * PAD)
                        .sum()
                + (right ? inner(pages, column) : indent(column));
        for (int i = 0; i < lines.size(); i++) {
            pages.pen()
                    .text(
                            lines.get(i),
                            lettering,
                            x,
                            top + i * lettering.leading(),
                            right ? Pen.Anchor.RIGHT : Pen.Anchor.LEFT);
        }
    }

    private double headerHeight(Pages pages) {
        return IntStream.range(0, headings.size())
                                .map(column -> headerLines(pages, column).size())
                                .max()
                                .orElse(1)
                        * HEADER.leading()
                + 2 * ABOVE;
    }

    private List<String> headerLines(Pages pages, int column) {
        return pages.faces()
                .wrap(headings.get(column).title(), headerLettering(pages, column), inner(pages, column), 4);
    }

    /** A little smaller where that keeps a word whole. */
    private Lettering headerLettering(Pages pages, int column) {
        double size = Arrays.stream(headings.get(column).title().split(" "))
                .mapToDouble(word -> pages.faces()
                        .shrunk(word, HEADER, inner(pages, column) - 0.1)
                        .size())
                .min()
                .orElse(HEADER.size());
        return size < SMALLEST_HEADER ? HEADER : HEADER.sized(size);
    }

    private double height(Pages pages, Entry entry) {
        return IntStream.range(0, entry.cells().size())
                                .map(column -> cellLines(pages, entry, column).size())
                                .max()
                                .orElse(1)
                        * Lettering.CELL.leading()
                + 2 * ABOVE;
    }

    private List<String> cellLines(Pages pages, Entry entry, int column) {
        String text = entry.cells().get(column);
        double width = entry.kind() == Kind.GROUP ? pages.width() - 2 * PAD : inner(pages, column) - indent(column);
        return headings.get(column).figures()
                ? List.of(text)
                : pages.faces().wrap(text, lettering(entry), width, MOST_LINES);
    }

    private double inner(Pages pages, int column) {
        return pages.width()
                        * headings.get(column).weight()
                        / headings.stream().mapToDouble(Heading::weight).sum()
                - 2 * PAD;
    }

    private static Lettering lettering(Entry entry) {
        return entry.kind() == Kind.ROW ? Lettering.CELL : Lettering.CELL.bold().in(Ink.NAVY);
    }

    public boolean isEmpty() {
        return entries.isEmpty();
    }

    /** Words keep their distance from the figures before them. */
    private double indent(int column) {
        return column > 0 && headings.get(column - 1).figures() ? 3 * PAD : 0;
    }
}
