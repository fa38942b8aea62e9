package org.liftplan.core.deploy;

import java.util.Locale;
import org.liftplan.core.plan.PlannedCluster;

/** What an entry of a plan is in a workspace. */
public record Deployed(String host, Kind kind, String name, String id) {

    public enum Kind {
        CLUSTER,
        POLICY;

        public static Kind of(PlannedCluster entry) {
            return entry.compute() == PlannedCluster.Compute.JOBS ? POLICY : CLUSTER;
        }

        public String word() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public boolean isFor(PlannedCluster entry) {
        return kind == Kind.of(entry) && name.equals(entry.name());
    }
}
