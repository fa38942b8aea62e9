package org.liftplan.pricing;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * The custom shapes that a family allows.
 *
 * @param vcpus ascending
 * @param extendedMemory whether memory above the most for each vCPU can be bought, at a rate of its own
 */
public record CustomShapes(List<Integer> vcpus, double minGibPerVcpu, double maxGibPerVcpu, boolean extendedMemory) {
    public static final int STEP_MIB = 256;

    /** Reads counts such as {@code 1 2-96/2}, where the second is 2 to 96 in steps of 2. */
    static List<Integer> counts(Stream<String> ranges) {
        return ranges.flatMap(range -> {
                    if (!range.matches("[1-9]\\d{0,3}(-\\d{1,4}/[1-9]\\d{0,3})?")) {
                        throw new IllegalArgumentException(range + " is no range of vCPUs");
                    }
                    int[] parts = Arrays.stream(range.split("[-/]", -1))
                            .mapToInt(Integer::parseInt)
                            .toArray();
                    return parts.length == 1
                            ? Stream.of(parts[0])
                            : Stream.iterate(parts[0], n -> n <= parts[1], n -> n + parts[2]);
                })
                .toList();
    }

    public double extendedGib(int count, double memoryGib) {
        return Math.max(0, memoryGib - count * maxGibPerVcpu);
    }

    boolean allows(int count, int memoryMib) {
        double gib = memoryMib / 1024.0;
        return vcpus.contains(count)
                && memoryMib % STEP_MIB == 0
                && gib >= count * minGibPerVcpu
                && (extendedMemory || extendedGib(count, gib) == 0);
    }
}
