package org.liftplan.core.ingest.yarn.log;

import org.liftplan.core.ingest.yarn.ClusterFacts;
import org.liftplan.core.ingest.yarn.LineScanner;
import org.liftplan.core.workload.yarn.Application;
import org.liftplan.core.workload.yarn.YarnCluster;

/** The lines of a ResourceManager's log that are about the cluster and not about one application. */
final class ClusterLines {
    private final ClusterFacts facts;
    private final Stamps stamps;
    /** When the start-up banner began, whose own lines have no time. */
    private long banner = Application.UNKNOWN;

    private boolean ownBanner = true;

    ClusterLines(ClusterFacts facts, Stamps stamps) {
        this.facts = facts;
        this.stamps = stamps;
    }

    void read(String line) {
        int size = line.indexOf("<memory:");
        if (size >= 0) {
            readWithSize(line, size);
        } else if (line.contains("STARTUP_MSG:")) {
            banner = Math.max(banner, stamps.of(line, line.length()));
            ownBanner = line.contains("Starting ") ? line.contains("Starting ResourceManager") : ownBanner;
            if (ownBanner && line.contains(" version = ")) {
                facts.sawVersion(banner, LineScanner.wordAfter(line, " version = ", 0));
            }
        } else if (line.contains("Using Scheduler: ")) {
            facts.schedulerClass.offer(
                    stamps.of(line, line.length()), LineScanner.wordAfter(line, "Using Scheduler: ", 0));
        }
    }

    private void readWithSize(String line, int size) {
        long memory = LineScanner.numberAfter(line, "memory:", size);
        int vcores = (int) LineScanner.numberAfter(line, "vCores:", size);
        boolean sized = memory > 0 && vcores >= 0 && line.indexOf('>', size) > 0;
        if (LineScanner.isBefore(line, size, "Should preempt ")
                || (LineScanner.isBefore(line, size, "res=") && line.contains("Preempting container"))) {
            facts.rules.offer(stamps.of(line, size), YarnCluster.PreemptionRules.OLD);
        } else if (sized && LineScanner.isBefore(line, size, "registered with capability: ")) {
            String host = LineScanner.wordAfter(line, "from node ", 0);
            facts.sawNode(stamps.of(line, size), new YarnCluster.Node(host, memory, vcores));
        } else if (sized
                && (LineScanner.isBefore(line, size, "cluster capacity: ")
                        || LineScanner.isBefore(line, size, "clusterResource: "))) {
            if (line.contains("Added node ")) {
                facts.sawSize(stamps.of(line, size), memory, vcores, Application.UNKNOWN);
            }
        } else if (LineScanner.isBefore(line, size, "minimumAllocation=<") && line.contains("calculator=class ")) {
            facts.calculatorClass.offer(stamps.of(line, size), LineScanner.wordAfter(line, "calculator=class ", 0));
        }
    }
}
