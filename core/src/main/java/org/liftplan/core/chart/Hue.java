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

    /** A line has the same colour wherever it is shown. */
    public static Hue of(Line line) {
        return switch (line) {
            case COMPUTE -> BLUE;
            case STARTUP -> SKY;
            case RERUNS -> VERMILION;
            case BOOT_DISKS -> YELLOW;
            case SERVERS -> PURPLE;
            case STORAGE -> GREEN;
            case EGRESS -> ORANGE;
        };
    }
}
