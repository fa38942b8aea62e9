package org.liftplan.core.report.pdf.layout;

import org.liftplan.core.view.chart.Hue;

/** A colour on paper. */
public record Ink(int rgb) {
    public static final Ink TEXT = new Ink(0x1F2933);
    public static final Ink MUTED = new Ink(0x5F6B7A);
    public static final Ink NAVY = new Ink(0x0B2A45);
    public static final Ink ACCENT = of(Hue.BLUE);
    public static final Ink MIST = new Ink(0xB9D3E6);
    public static final Ink RULE = new Ink(0xD9DFE6);
    public static final Ink WASH = new Ink(0xF2F6F9);
    public static final Ink WHITE = new Ink(0xFFFFFF);
    public static final Ink CAUTION = new Ink(0x9A5B00);
    static final Ink CAUTION_WASH = new Ink(0xFFF6E5);

    public static Ink of(Hue hue) {
        return new Ink(hue.rgb());
    }

    /** From white at 0 to this colour at 1. */
    Ink tint(double strength) {
        int mixed = 0;
        for (int shift = 0; shift <= 16; shift += 8) {
            mixed |= (int) Math.round(255 + (((rgb >> shift) & 255) - 255) * strength) << shift;
        }
        return new Ink(mixed);
    }

    float[] components() {
        return new float[] {((rgb >> 16) & 255) / 255f, ((rgb >> 8) & 255) / 255f, (rgb & 255) / 255f};
    }
}
