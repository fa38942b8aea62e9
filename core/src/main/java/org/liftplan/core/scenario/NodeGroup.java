package org.liftplan.core.scenario;

import static org.liftplan.core.settings.SettingsText.group;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.settings.Setting;

/**
 * Some of a site's own nodes that are alike. The amounts are those of each node, and null where they are not known.
 *
 * @param cpus as Slurm counts them, in threads or in cores
 * @param partitions all those that the nodes are in; empty where they are not known
 */
public record NodeGroup(
        int count,
        @Nullable Integer cpus,
        @Nullable Double memoryGib,
        @Nullable Integer gpus,
        List<String> partitions) {
    public static final int MOST_NODES = 100_000;
    public static final int MOST_CPUS = 65_535;
    public static final int MOST_GPUS = 128;

    public NodeGroup {
        partitions = List.copyOf(partitions);
    }

    public NodeGroup withPartitions(List<String> others) {
        return new NodeGroup(count, cpus, memoryGib, gpus, others);
    }

    static NodeGroup read(Setting nodes) {
        nodes.allowing("count", "cpus", "memoryGib", "gpus", "partitions");
        return new NodeGroup(
                nodes.get("count").whole(1, MOST_NODES),
                nodes.get("cpus").ifGiven(cpus -> cpus.whole(1, MOST_CPUS)),
                nodes.get("memoryGib").ifGiven(gib -> gib.number(0.01, ValueFormats.MOST_GIB)),
                nodes.get("gpus").ifGiven(gpus -> gpus.whole(0, MOST_GPUS)),
                nodes.get("partitions").texts());
    }

    /** Reads nodes on which runs are to be placed, whose size must therefore be known. */
    static NodeGroup readSized(Setting nodes) {
        for (String size : List.of("cpus", "memoryGib")) {
            if (nodes.get(size).isAbsent()) {
                throw nodes.get(size).bad("Give this for each kept node, since it decides which runs fit.");
            }
        }
        return read(nodes);
    }

    Object write() {
        return group("count", count, "cpus", cpus, "memoryGib", memoryGib)
                .<ObjectNode>setAll(group("gpus", gpus, "partitions", partitions));
    }
}
