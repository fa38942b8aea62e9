package org.liftplan.core.view.chart;

import org.liftplan.core.estimate.charges.Line;

/** After the Okabe-Ito palette, which people with any common colour blindness can tell apart. Plum is from Paul Tol's bright scheme, and olive from his muted one. */
public enum Hue {
    BLUE(0x0072B2),
    SKY(0x8ECDF1),
    VERMILION(0xD55E00),
    YELLOW(0xE6D835),
    PURPLE(0xCC79A7),
    GREEN(0x009E73),
    ORANGE(0xE69F00),
    GREY(0xA5ADB7),
    PLUM(0xAA3377),
    OLIVE(0x999933);

    private final int rgb;

    Hue(int rgb) {
        this.rgb = rgb;
    }

    /** As the window's stylesheet has it. */
    public int rgb() {
        return rgb;
    }

    /** A line has the same colour wherever it is shown. There are more lines than colours, so kindred lines share one. */
    public static Hue of(Line line) {
        return switch (line) {
            case COMPUTE -> BLUE;
            case STARTUP, IDLE -> SKY;
            case RERUNS -> VERMILION;
            case BOOT_DISKS, SCRATCH -> YELLOW;
            case DATABRICKS_DBUS -> PLUM;
            case DATABRICKS_VMS -> OLIVE;
            case SERVERS, OTHER -> PURPLE;
            case KEPT_NODES -> PLUM;
            case STORAGE -> GREEN;
            case EGRESS, NAT -> ORANGE;
            case COMMITMENTS, DISCOUNTS -> GREY;
        };
    }
}
