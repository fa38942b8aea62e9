package org.liftplan.core.workload.columns;

import java.util.List;

/** How far a job record had come when it was exported. A later phase supersedes an earlier one. */
public enum Phase {
    NEVER_STARTED(0),
    RUNNING(1),
    FINISHED(2);

    private static final List<Phase> BY_CODE = List.of(NEVER_STARTED, RUNNING, FINISHED);

    private final int code;

    Phase(int code) {
        this.code = code;
    }

    /** The stored value. */
    public int code() {
        return code;
    }

    public static Phase of(int code) {
        return BY_CODE.get(code);
    }
}
