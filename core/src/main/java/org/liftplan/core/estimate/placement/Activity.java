package org.liftplan.core.estimate.placement;

/** What a VM is doing while it is billed. */
public enum Activity {
    STARTING,
    /** Running its job; with any top-up to the one-minute minimum. */
    RUNNING,
    /** Doing again the work that Spot interruptions are expected to lose, or that a kill for want of memory lost. */
    RERUNNING
}
