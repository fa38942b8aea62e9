package org.liftplan.core.estimate.charges;

/** The lines of an estimate. Shared lines belong to no one run. */
public enum Line {
    COMPUTE("compute", "Compute", false),
    STARTUP("startup", "Start-up", false),
    IDLE("idle", "Idle nodes", true),
    RERUNS("reruns", "Reruns", false),
    BOOT_DISKS("bootDisks", "Boot disks", false),
    SCRATCH("scratch", "Scratch disks", false),
    DATABRICKS_DBUS("databricksDbus", "Databricks DBUs", false),
    DATABRICKS_VMS("databricksVms", "Databricks VMs", false),
    SERVERS("servers", "Servers", true),
    STORAGE("storage", "Storage", true),
    EGRESS("egress", "Egress", true),
    NAT("nat", "NAT", true),
    OTHER("other", "Your own items", true),
    KEPT_NODES("keptNodes", "Nodes that you keep", true),
    COMMITMENTS("commitments", "Commitments", true),
    DISCOUNTS("discounts", "Discounts", true);

    private final String key;
    private final String label;
    private final boolean shared;

    Line(String key, String label, boolean shared) {
        this.key = key;
        this.label = label;
        this.shared = shared;
    }

    /** The name in JSON. */
    public String key() {
        return key;
    }

    public String label() {
        return label;
    }

    public boolean shared() {
        return shared;
    }

    /** Whether it is a cost of YARN applications. */
    public boolean databricks() {
        return this == DATABRICKS_DBUS || this == DATABRICKS_VMS;
    }

    /** Whether it is a cost that the user states, which is paid neither to Google nor to Databricks. */
    public boolean isOwn() {
        return this == OTHER || this == KEPT_NODES;
    }

    /** Whether it pays for running work. Shared costs are split among groups in proportion to these lines. */
    public boolean bearsSharedCosts() {
        return this == COMPUTE || this == DATABRICKS_VMS;
    }
}
