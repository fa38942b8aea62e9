package org.liftplan.core.chart;

import org.liftplan.core.estimate.charges.Line;

/** The colours of the Okabe-Ito palette, which people with any common colour blindness can tell apart. */
public enum Hue {
    BLUE,
    SKY,
    VERMILION,
    YELLOW,
    PURPLE,
    GREEN,
    ORANGE,
    GREY;

    /** A line has the same colour wherever it is shown. There are more lines than colours, so kindred lines share one. */
    public static Hue of(Line line) {
        return switch (line) {
            case COMPUTE -> BLUE;
            case STARTUP, IDLE -> SKY;
            case RERUNS -> VERMILION;
            case BOOT_DISKS, SCRATCH -> YELLOW;
            case DATABRICKS_DBUS -> VERMILION;
            case DATABRICKS_VMS -> SKY;
            case SERVERS, OTHER -> PURPLE;
            case STORAGE -> GREEN;
            case EGRESS, NAT -> ORANGE;
            case COMMITMENTS, DISCOUNTS -> GREY;
        };
    }
}
