package org.liftplan.core.workload;

/** A way to split a total. */
public enum Grouping {
    USER(Column.USER),
    ACCOUNT(Column.ACCOUNT),
    PARTITION(Column.PARTITION),
    /** Slurm's queues are its partitions. */
    QUEUE(Column.PARTITION),
    QOS(Column.QOS),
    STATE(Column.STATE),
    MONTH(Column.START);

    /** The name of the group whose records do not tell. */
    public static final String UNKNOWN = "(unknown)";

    private final Column column;

    Grouping(Column column) {
        this.column = column;
    }

    public Column column() {
        return column;
    }

    public static String nameOf(String text) {
        return text.isEmpty() ? UNKNOWN : text;
    }
}
