package org.liftplan.pricing;

import java.util.Optional;

/** Rates of reading and writing: the most that a file system gives, or what jobs ask of it. */
public record Throughput(double readMibPerSecond, double writeMibPerSecond) {
    private static final double GIB_PER_TIB = 1024;
    private static final double MIB_PER_MB = 1e6 / (1 << 20);

    /** Filestore's tiers give more from this size on. */
    static final long LARGE_FILESTORE_GIB = 10_240;

    /** Google's published limits for one instance, as SOURCES.md lists them. Empty for disks and buckets. */
    static Optional<Throughput> ofInstance(String product, long gib) {
        double tib = gib / GIB_PER_TIB;
        boolean large = gib >= LARGE_FILESTORE_GIB;
        return Optional.ofNullable(
                switch (product) {
                    case "filestore-basic-hdd" -> large ? new Throughput(180, 120) : new Throughput(100, 100);
                    case "filestore-basic-ssd" -> new Throughput(1200, 350);
                    case "filestore-zonal" -> new Throughput(260, 88).times(tib);
                    case "filestore-regional" ->
                        (large ? new Throughput(260, 88) : new Throughput(120, 100)).times(tib);
                    case "managed-lustre-dynamic" -> lustre(25 * tib);
                    case "managed-lustre-125" -> lustre(125 * tib);
                    case "managed-lustre-250" -> lustre(250 * tib);
                    case "managed-lustre-500" -> lustre(500 * tib);
                    case "managed-lustre-1000" -> lustre(1000 * tib);
                    default -> null;
                });
    }

    /** Google gives one figure for Lustre, in decimal megabytes. */
    private static Throughput lustre(double megabytesPerSecond) {
        return new Throughput(megabytesPerSecond, megabytesPerSecond).times(MIB_PER_MB);
    }

    Throughput least(Throughput other) {
        return new Throughput(
                Math.min(readMibPerSecond, other.readMibPerSecond),
                Math.min(writeMibPerSecond, other.writeMibPerSecond));
    }

    public Throughput times(double factor) {
        return new Throughput(readMibPerSecond * factor, writeMibPerSecond * factor);
    }

    /**
     * The share of a file system that this demand takes, which is above 1 where it is too slow. Each limit holds for
     * reading or writing alone, so the two shares add up.
     */
    public double loadOn(Throughput limits) {
        return readMibPerSecond / limits.readMibPerSecond + writeMibPerSecond / limits.writeMibPerSecond;
    }
}
