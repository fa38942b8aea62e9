package org.liftplan.core.report.pdf.layout;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PageMode;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAnnotationLink;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDBorderStyleDictionary;
import org.apache.pdfbox.pdmodel.interactive.documentnavigation.destination.PDPageXYZDestination;
import org.apache.pdfbox.pdmodel.interactive.documentnavigation.outline.PDDocumentOutline;
import org.apache.pdfbox.pdmodel.interactive.documentnavigation.outline.PDOutlineItem;
import org.liftplan.core.view.chart.Hue;

/** Sets blocks one under another, and turns the page when the next does not fit. */
public final class Pages {
    public static final double MARGIN = 48;
    public static final int ANY_LINES = Integer.MAX_VALUE;
    private static final double TOP = 52;
    private static final double FOOT = 56;
    private static final double GAP = 8;
    private static final double CONTENTS_HEIGHT = 28;
    private static final int CONTENTS_COLUMNS = 4;
    private static final int MOST_CAUTION_LINES = 40;

    private final PDDocument document;
    private final PDRectangle paper;
    private final Typefaces faces;
    private final List<Chapter> chapters = new ArrayList<>();
    private Pen pen;
    private double y;

    private record Chapter(String title, int page, double top) {}

    /** A figure under its name, with a line of detail. */
    public record Tile(String name, String figure, String detail) {}

    public Pages(PDDocument document, PDRectangle paper) {
        this.document = document;
        this.paper = paper;
        faces = new Typefaces(document);
        document.addPage(new PDPage(paper));
        pen = new Pen(document, document.getPage(0), faces);
    }

    public Pen pen() {
        return pen;
    }

    public Typefaces faces() {
        return faces;
    }

    public double width() {
        return paper.getWidth() - 2 * MARGIN;
    }

    public double y() {
        return y;
    }

    public void moveTo(double top) {
        y = top;
    }

    public void skip(double height) {
        y += height;
    }

    /** What is left of the page. The first keeps some for the contents. */
    public double room() {
        return paper.getHeight() - FOOT - y - (document.getNumberOfPages() == 1 ? CONTENTS_HEIGHT : 0);
    }

    /** Turns the page unless this much is left, and says whether it did. */
    boolean need(double height) {
        if (height <= room() || y == TOP) {
            return false;
        }
        pen.close();
        PDPage page = new PDPage(paper);
        document.addPage(page);
        pen = new Pen(document, page, faces);
        y = TOP;
        return true;
    }

    /** Starts a section under its finding, with room for {@code following} points of what comes next. */
    public void chapter(String title, String finding, double following) {
        Lettering heading = new Lettering(14, true, Ink.NAVY);
        double height = 22 + faces.wrap(finding, heading, width(), 3).size() * heading.leading();
        if (!need(chapters.isEmpty() ? Double.MAX_VALUE : 20 + height + following) && y != TOP) {
            y += 20;
        }
        chapters.add(new Chapter(title, document.getNumberOfPages() - 1, y));
        pen.rule(MARGIN, y, width(), 1, Ink.NAVY);
        pen.text(chapters.size() + "   " + title.toUpperCase(Locale.ROOT), Lettering.KICKER, MARGIN, y + 6);
        y = pen.block(finding, heading, MARGIN, y + 18, width(), 3) + GAP;
    }

    /** It stays with {@code following} points of what comes next. */
    public void subheading(String text, String note, double following) {
        double height = height(text, Lettering.SUBHEADING, width())
                + (note.isEmpty() ? 0 : height(note, Lettering.NOTE, width()));
        if (!need(GAP + height + following)) {
            y += GAP / 2;
        }
        y = pen.block(text, Lettering.SUBHEADING, MARGIN, y, width(), ANY_LINES);
        y = (note.isEmpty() ? y : pen.block(note, Lettering.NOTE, MARGIN, y, width(), ANY_LINES)) + 4;
    }

    public void paragraph(String text, Lettering lettering) {
        lines(text, lettering, 0);
        y += GAP;
    }

    public void bullets(List<String> items) {
        Lettering lettering = Lettering.BODY.sized(8.5);
        for (String item : items) {
            need(Math.min(4 * lettering.leading(), height(item, lettering, width() - 10)));
            pen.box(MARGIN + 1, y + 5, 2.5, 2.5, Ink.ACCENT);
            lines(item, lettering, 10);
            y += 3;
        }
        y += items.isEmpty() ? 0 : GAP - 3;
    }

    /** What the reader must not miss, in one box for as much as fits on a page. */
    public void cautions(List<String> texts, int mostLinesEach) {
        Lettering lettering = Lettering.CELL;
        for (int i = 0; i < texts.size(); i++) {
            double above = i == 0 ? 5 : 0;
            List<String> lines = faces.wrap(texts.get(i), lettering, width() - 20, mostLinesEach);
            double height = above + lines.size() * lettering.leading() + 5;
            need(height);
            pen.box(MARGIN, y - 0.3, width(), height + 0.3, Ink.CAUTION_WASH);
            pen.box(MARGIN, y - 0.3, 2.5, height + 0.3, Ink.of(Hue.ORANGE));
            pen.block(texts.get(i), lettering, MARGIN + 11, y + above, width() - 20, mostLinesEach);
            y += height;
        }
        y += texts.isEmpty() ? 0 : GAP;
    }

    public void cautions(List<String> texts) {
        cautions(texts, MOST_CAUTION_LINES);
    }

    public void tiles(List<Tile> tiles, double figureSize) {
        double each = (width() - GAP * (tiles.size() - 1)) / tiles.size();
        Lettering figure = new Lettering(figureSize, true, Ink.NAVY);
        double inner = each - 20;
        int details = tiles.stream()
                .mapToInt(tile ->
                        faces.wrap(tile.detail(), Lettering.NOTE, inner, 2).size())
                .max()
                .orElse(1);
        double height = 26 + figure.leading() + details * Lettering.NOTE.leading();
        need(height);
        for (int i = 0; i < tiles.size(); i++) {
            Tile tile = tiles.get(i);
            double x = MARGIN + i * (each + GAP);
            pen.box(x, y, each, height, Ink.WASH);
            pen.block(tile.name(), Lettering.KICKER, x + 10, y + 8, inner, 1);
            pen.text(tile.figure(), faces.shrunk(tile.figure(), figure, inner), x + 10, y + 18);
            pen.block(tile.detail(), Lettering.NOTE, x + 10, y + 18 + figure.leading(), inner, 2);
        }
        y += height + GAP;
    }

    /** Adds what needs every page to be there: footers, bookmarks and the contents. */
    public void finish(String footer) throws IOException {
        contentsAndBookmarks();
        int count = document.getNumberOfPages();
        double top = paper.getHeight() - 38;
        for (int page = 0; page < count; page++) {
            try (Pen foot = new Pen(document, document.getPage(page), faces)) {
                foot.rule(MARGIN, top - 4, width(), 0.5, Ink.RULE);
                foot.block(footer, Lettering.NOTE, MARGIN, top, width() - 70, 1);
                String number = "Page " + (page + 1) + " of " + count;
                foot.text(number, Lettering.NOTE, MARGIN + width(), top, Pen.Anchor.RIGHT);
            }
        }
    }

    private void contentsAndBookmarks() throws IOException {
        pen.close();
        PDDocumentOutline outline = new PDDocumentOutline();
        outline.addLast(bookmark(new Chapter("Summary", 0, 0)));
        chapters.forEach(chapter -> outline.addLast(bookmark(chapter)));
        document.getDocumentCatalog().setDocumentOutline(outline);
        document.getDocumentCatalog().setPageMode(PageMode.USE_OUTLINES);
        try (Pen first = new Pen(document, document.getPage(0), faces)) {
            double wide = width() / CONTENTS_COLUMNS;
            int rows = (chapters.size() + CONTENTS_COLUMNS - 1) / CONTENTS_COLUMNS;
            for (int i = 0; i < chapters.size(); i++) {
                Chapter chapter = chapters.get(i);
                double x = MARGIN + Math.floorDiv(i, rows) * wide;
                double top = paper.getHeight() - FOOT + 8 - (rows - i % rows) * Lettering.NOTE.leading();
                first.text("p. " + (chapter.page() + 1), Lettering.KICKER, x, top);
                first.text(chapter.title(), Lettering.NOTE, x + 22, top);
                link(chapter, x, top, wide);
            }
        }
    }

    private void link(Chapter chapter, double x, double top, double wide) throws IOException {
        PDBorderStyleDictionary none = new PDBorderStyleDictionary();
        none.setWidth(0);
        PDAnnotationLink link = new PDAnnotationLink();
        link.setBorderStyle(none);
        link.setRectangle(new PDRectangle((float) x, (float) (paper.getHeight() - top - 10), (float) wide, 10));
        link.setDestination(place(chapter));
        document.getPage(0).getAnnotations().add(link);
    }

    private PDOutlineItem bookmark(Chapter chapter) {
        PDOutlineItem item = new PDOutlineItem();
        item.setTitle(chapter.title());
        item.setDestination(place(chapter));
        return item;
    }

    private PDPageXYZDestination place(Chapter chapter) {
        PDPageXYZDestination place = new PDPageXYZDestination();
        place.setPage(document.getPage(chapter.page()));
        place.setTop((int) Math.min(paper.getHeight(), paper.getHeight() - chapter.top() + 12));
        return place;
    }

    private double height(String text, Lettering lettering, double width) {
        return faces.wrap(text, lettering, width, ANY_LINES).size() * lettering.leading();
    }

    private void lines(String text, Lettering lettering, double indent) {
        for (String line : faces.wrap(text, lettering, width() - indent, ANY_LINES)) {
            need(lettering.leading());
            pen.text(line, lettering, MARGIN + indent, y);
            y += lettering.leading();
        }
    }
}
