package org.liftplan.core.workload.yarn;

import java.util.List;

/** Applications, each once and in the order of their ids, and the cluster that they ran on. */
public record YarnHistory(List<Application> applications, YarnCluster cluster) {
    public static final YarnHistory NONE = new YarnHistory(List.of(), YarnCluster.UNKNOWN);

    public YarnHistory {
        applications = List.copyOf(applications);
    }

    public boolean isEmpty() {
        return equals(NONE);
    }
}
