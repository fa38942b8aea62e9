package org.liftplan.pricing;

import java.util.List;

/**
 * A place to keep shared data, and the sizes in which it is sold.
 *
 * @param sizes ascending; empty for buckets, which bill what they hold
 */
public record StorageProduct(String name, List<Sizes> sizes) {

    /** The volume sizes from {@code minGib} to {@code maxGib}, in steps of {@code stepGib}. */
    public record Sizes(long minGib, long maxGib, long stepGib) {}

    public StorageProduct {
        sizes = List.copyOf(sizes);
    }

    /** The capacity that must be bought to hold {@code gib}: full volumes, then the smallest that takes the rest. */
    public double billedGib(double gib) {
        if (sizes.isEmpty() || gib == 0) {
            return gib;
        }
        long largest = sizes.get(sizes.size() - 1).maxGib();
        double inFullVolumes = (Math.ceil(gib / largest) - 1) * largest;
        double rest = gib - inFullVolumes;
        Sizes range = sizes.stream().filter(s -> rest <= s.maxGib()).findFirst().orElseThrow();
        double steps = Math.ceil(Math.max(0, rest - range.minGib()) / range.stepGib());
        return inFullVolumes + range.minGib() + steps * range.stepGib();
    }
}
