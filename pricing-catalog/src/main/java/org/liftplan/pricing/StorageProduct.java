package org.liftplan.pricing;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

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

    /** Whether a product is a class of Cloud Storage. */
    public static boolean isBucket(String name) {
        return name.startsWith("gcs-");
    }

    /** Whether a product's price is from a source that could not be checked against Google's. */
    public static boolean isPriceUnconfirmed(String name) {
        return name.startsWith("managed-lustre");
    }

    /** Whether many machines can mount it as one POSIX file system. */
    public boolean isFileSystem() {
        return Throughput.ofInstance(name, 0).isPresent();
    }

    /** The days for which an object is billed even if it is deleted sooner. */
    public int minimumDays() {
        return switch (name) {
            case "gcs-nearline" -> 30;
            case "gcs-coldline" -> 90;
            case "gcs-archive" -> 365;
            default -> 0;
        };
    }

    /** The instances that hold {@code gib}: full ones, then the smallest that takes the rest. A bucket has none. */
    public List<Long> instancesGib(double gib) {
        if (sizes.isEmpty() || gib == 0) {
            return List.of();
        }
        List<Long> instances = new ArrayList<>(Collections.nCopies((int) fullInstances(gib), largestGib()));
        instances.add(lastInstanceGib(gib));
        return instances;
    }

    /** The capacity that must be bought to hold {@code gib}. */
    public double billedGib(double gib) {
        return sizes.isEmpty() || gib == 0 ? gib : fullInstances(gib) * largestGib() + lastInstanceGib(gib);
    }

    /**
     * What the instances that hold {@code gib} give together, where each takes I/O in proportion to its size, so that the
     * first to reach its limit holds the rest back. Empty unless they are file systems.
     */
    public Optional<Throughput> throughput(double gib) {
        return instancesGib(gib).stream()
                .distinct()
                .flatMap(
                        size -> Throughput.ofInstance(name, size).map(one -> one.times(billedGib(gib) / size)).stream())
                .reduce(Throughput::least);
    }

    /** The size of the largest instance. A bucket has none, and must not be asked. */
    public long largestGib() {
        return sizes.get(sizes.size() - 1).maxGib();
    }

    private double fullInstances(double gib) {
        return Math.ceil(gib / largestGib()) - 1;
    }

    private long lastInstanceGib(double gib) {
        double rest = gib - fullInstances(gib) * largestGib();
        Sizes range = sizes.stream().filter(s -> rest <= s.maxGib()).findFirst().orElseThrow();
        return range.minGib()
                + (long) Math.ceil(Math.max(0, rest - range.minGib()) / range.stepGib()) * range.stepGib();
    }
}
