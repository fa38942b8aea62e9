package org.liftplan.core.workload;

import org.liftplan.core.workload.yarn.YarnHistory;

/** The job records of one import, as immutable columns. A stored segment reads a column each time it is asked for. */
public interface Segment {

    int size();

    /** One value for each record. Callers must not change the array. */
    int[] values(Column column);

    /** The texts that the values of a text column stand for. */
    TextPool texts(Column column);

    /** The applications and cluster settings of the same import. */
    default YarnHistory yarn() {
        return YarnHistory.NONE;
    }
}
