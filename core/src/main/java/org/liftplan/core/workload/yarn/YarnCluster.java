package org.liftplan.core.workload.yarn;

import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * How a cluster was set up, as far as the files tell. A text that they do not tell is empty.
 *
 * @param resourceCalculator the CapacityScheduler's, by its class name
 * @param preemptionRules as shown by the wording of preemption lines, which a vendor's version number can belie
 * @param settings those of yarn-site.xml, and where it is silent the {@code yarn.*} settings of event logs; no secrets
 * @param hasSite whether yarn-site.xml itself was read, so that a setting that is absent has its default
 * @param capacitySettings those of capacity-scheduler.xml
 * @param allocations fair-scheduler.xml
 * @param queues from the scheduler's REST replies
 */
public record YarnCluster(
        String hadoopVersion,
        Scheduler scheduler,
        String resourceCalculator,
        PreemptionRules preemptionRules,
        List<Node> nodes,
        Map<String, String> settings,
        boolean hasSite,
        Map<String, String> capacitySettings,
        @Nullable AllocationText allocations,
        List<QueueReading> queues) {
    public static final YarnCluster UNKNOWN = new YarnCluster(
            "", Scheduler.UNKNOWN, "", PreemptionRules.UNKNOWN, List.of(), Map.of(), false, Map.of(), null, List.of());

    /** The names are part of the stored format. */
    public enum Scheduler {
        UNKNOWN,
        FAIR,
        CAPACITY,
        FIFO
    }

    /** The Fair Scheduler's preemption was rewritten for Hadoop 2.9. The names are part of the stored format. */
    public enum PreemptionRules {
        UNKNOWN,
        OLD,
        NEW
    }

    /** A NodeManager, once however often it registered. One with no host stands for capacity that is known only in total. */
    public record Node(String host, long memoryMib, int vcores) {}

    /** An allocation file to the letter, byte-order mark and line ends included, so that a fix can change only what it must. */
    public record AllocationText(String path, String text, String charset) {}

    /** One queue at one instant. A number that the reply lacks is {@link Application#UNKNOWN}. */
    public record QueueReading(
            String file,
            String queue,
            long usedMib,
            long demandMib,
            long steadyShareMib,
            long shareMib,
            double capacityPercentOfCluster) {}

    public YarnCluster {
        nodes = List.copyOf(nodes);
        queues = List.copyOf(queues);
    }

    /** Empty where no node is known. */
    public OptionalLong memoryMib() {
        return nodes.stream().mapToLong(Node::memoryMib).reduce(Long::sum);
    }

    /** Empty where no node is known. */
    public OptionalLong vcores() {
        return nodes.stream().mapToLong(Node::vcores).reduce(Long::sum);
    }
}
