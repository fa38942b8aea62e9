package org.liftplan.core.ingest.yarn;

import org.liftplan.core.ingest.NoHistory;

/** The refusal of a file that comes from Hadoop or Spark, to which advice about sacct would be no help. */
public final class NoYarnHistory {
    private NoYarnHistory() {}

    /** {@code reason} follows the file's name. */
    public static NoHistory of(String file, String reason) {
        return new NoHistory(file, reason, NoHistory.HADOOP_ADVICE);
    }
}
