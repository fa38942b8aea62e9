package org.liftplan.core.ingest.site;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.scenario.NodeGroup;
import org.liftplan.core.scenario.Scenario.Cpu;

/**
 * What is known of one node. A number that is not known is 0, which no node has.
 *
 * @param cores on each socket
 * @param threads on each core
 * @param features the site's own tags, with commas between them
 */
record Node(
        int cpus,
        int sockets,
        int cores,
        int threads,
        int memoryMib,
        @Nullable Gpus gpus,
        String features,
        List<String> partitions) {
    private static final Pattern NUMBER = Pattern.compile("\\d{1,9}");

    private static final int LONGEST_FEATURES = 1000;

    /** Slurm shows 1 MiB for a node whose memory was never configured. */
    Node {
        features = features.substring(0, Math.min(features.length(), LONGEST_FEATURES));
        cpus = cpus > NodeGroup.MOST_CPUS ? 0 : cpus;
        memoryMib = memoryMib == 1 ? 0 : memoryMib;
    }

    /** 0 for all but plain digits. That includes "32+", with which sinfo sums up nodes that differ. */
    static int number(@Nullable String text) {
        return text != null && NUMBER.matcher(text).matches() ? Integer.parseInt(text) : 0;
    }

    /** What two accounts of the node tell together. A narrow column only ever cuts a value, so the larger one holds. */
    Node with(Node other) {
        return new Node(
                Math.max(cpus, other.cpus),
                Math.max(sockets, other.sockets),
                Math.max(cores, other.cores),
                Math.max(threads, other.threads),
                Math.max(memoryMib, other.memoryMib),
                gpus == null || (other.gpus != null && other.gpus.count() > gpus.count()) ? other.gpus : gpus,
                other.features.length() > features.length() ? other.features : features,
                Stream.concat(partitions.stream(), other.partitions.stream())
                        .distinct()
                        .sorted()
                        .toList());
    }

    /**
     * What Slurm counts as a CPU here. Where slurm.conf gives only the number of CPUs, Slurm shows each as a socket with
     * one core and one thread, whatever the hardware is, and that tells nothing.
     */
    Optional<Cpu> cpuKind() {
        long allCores = (long) sockets * cores;
        if (cpus == 0 || (cores == 1 && threads == 1)) {
            return Optional.empty();
        } else if (cpus == allCores) {
            return Optional.of(Cpu.CORE);
        }
        return cpus == allCores * threads ? Optional.of(Cpu.THREAD) : Optional.empty();
    }
}
