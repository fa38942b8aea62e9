package org.liftplan.core.report.pdf;

/** How text is set. The size is in points. */
record Lettering(double size, boolean strong, Ink ink) {
    static final Lettering BODY = new Lettering(9, false, Ink.TEXT);
    static final Lettering SUBHEADING = new Lettering(10.5, true, Ink.NAVY);
    static final Lettering CELL = new Lettering(8, false, Ink.TEXT);
    static final Lettering NOTE = new Lettering(7.5, false, Ink.MUTED);
    static final Lettering KICKER = new Lettering(7.5, true, Ink.ACCENT);

    /** From one line to the next. */
    double leading() {
        return size * 1.4;
    }

    Lettering bold() {
        return new Lettering(size, true, ink);
    }

    Lettering in(Ink other) {
        return new Lettering(size, strong, other);
    }

    Lettering sized(double other) {
        return new Lettering(other, strong, ink);
    }
}
