package org.liftplan.core.report.pdf.layout;

/** How text is set. The size is in points. */
public record Lettering(double size, boolean strong, Ink ink) {
    public static final Lettering BODY = new Lettering(9, false, Ink.TEXT);
    public static final Lettering SUBHEADING = new Lettering(10.5, true, Ink.NAVY);
    public static final Lettering CELL = new Lettering(8, false, Ink.TEXT);
    public static final Lettering NOTE = new Lettering(7.5, false, Ink.MUTED);
    public static final Lettering KICKER = new Lettering(7.5, true, Ink.ACCENT);

    /** From one line to the next. */
    public double leading() {
        return size * 1.4;
    }

    public Lettering bold() {
        return new Lettering(size, true, ink);
    }

    public Lettering in(Ink other) {
        return new Lettering(size, strong, other);
    }

    public Lettering sized(double other) {
        return new Lettering(other, strong, ink);
    }
}
