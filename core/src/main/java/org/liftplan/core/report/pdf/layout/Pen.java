package org.liftplan.core.report.pdf.layout;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.graphics.image.LosslessFactory;

/** Draws on one page, in points from its top left corner. */
public final class Pen implements AutoCloseable {
    private final PDDocument document;
    private final PDPageContentStream stream;
    private final Typefaces faces;
    private final double height;

    /** Where text lies against its x. */
    public enum Anchor {
        LEFT,
        CENTRE,
        RIGHT
    }

    @FunctionalInterface
    private interface Drawing {
        void draw() throws IOException;
    }

    Pen(PDDocument document, PDPage page, Typefaces faces) {
        this.document = document;
        this.faces = faces;
        height = page.getMediaBox().getHeight();
        try {
            stream = new PDPageContentStream(document, page, PDPageContentStream.AppendMode.APPEND, true);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** One line, whose box begins at {@code top}. */
    public void text(String text, Lettering lettering, double x, double top) {
        draw(() -> {
            fill(lettering.ink());
            stream.beginText();
            stream.newLineAtOffset((float) x, (float) (height - top - lettering.size() * 1.07));
            for (Typefaces.Piece piece : faces.pieces(text, lettering)) {
                stream.setFont(piece.font(), (float) lettering.size());
                stream.showText(piece.text());
            }
            stream.endText();
        });
    }

    public void text(String text, Lettering lettering, double x, double top, Anchor anchor) {
        double width = faces.width(text, lettering);
        text(text, lettering, anchor == Anchor.LEFT ? x : x - (anchor == Anchor.RIGHT ? width : width / 2), top);
    }

    /** Wrapped text. Returns where it ends. */
    public double block(String text, Lettering lettering, double x, double top, double width, int mostLines) {
        double y = top;
        for (String line : faces.wrap(text, lettering, width, mostLines)) {
            text(line, lettering, x, y);
            y += lettering.leading();
        }
        return y;
    }

    public void box(double x, double top, double width, double tall, Ink ink) {
        draw(() -> {
            fill(ink);
            stream.addRect((float) x, (float) (height - top - tall), (float) width, (float) tall);
            stream.fill();
        });
    }

    /** A picture, stretched to a box. */
    public void picture(BufferedImage pixels, double x, double top, double width, double tall) {
        draw(() -> stream.drawImage(
                LosslessFactory.createFromImage(document, pixels),
                (float) x,
                (float) (height - top - tall),
                (float) width,
                (float) tall));
    }

    public void rule(double x, double y, double width, double thickness, Ink ink) {
        box(x, y - thickness / 2, width, thickness, ink);
    }

    void curve(double[] xs, double[] ys, double thickness, Ink ink) {
        draw(() -> {
            float[] rgb = ink.components();
            stream.setStrokingColor(rgb[0], rgb[1], rgb[2]);
            stream.setLineWidth((float) thickness);
            stream.setLineJoinStyle(1);
            trace(xs, ys);
            stream.stroke();
        });
    }

    /** Fills between a curve and a level. */
    void area(double[] xs, double[] ys, double floor, Ink ink) {
        draw(() -> {
            fill(ink);
            trace(xs, ys);
            stream.lineTo((float) xs[xs.length - 1], (float) (height - floor));
            stream.lineTo((float) xs[0], (float) (height - floor));
            stream.fill();
        });
    }

    @Override
    public void close() {
        draw(stream::close);
    }

    private void trace(double[] xs, double[] ys) throws IOException {
        stream.moveTo((float) xs[0], (float) (height - ys[0]));
        for (int i = 1; i < xs.length; i++) {
            stream.lineTo((float) xs[i], (float) (height - ys[i]));
        }
    }

    private void fill(Ink ink) throws IOException {
        float[] rgb = ink.components();
        stream.setNonStrokingColor(rgb[0], rgb[1], rgb[2]);
    }

    private static void draw(Drawing drawing) {
        try {
            drawing.draw();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
