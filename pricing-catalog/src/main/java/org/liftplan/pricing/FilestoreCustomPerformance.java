package org.liftplan.pricing;

import java.util.List;
import java.util.Optional;

/** Filestore Zonal with its IOPS bought apart from its capacity, which is how Google's console creates it. */
public final class FilestoreCustomPerformance {
    public static final String PRODUCT = "filestore-zonal-custom";

    /** What each IOPS brings: Google lists 705 and 240 MiB/s for 30,000. */
    private static final Throughput PER_IOPS = new Throughput(705, 240).times(1.0 / 30_000);

    private FilestoreCustomPerformance() {}

    /** A month of some instances with the fewest IOPS that meet a demand. Empty where none do, or a part has no price. */
    public static Optional<List<Metered>> month(
            Catalog catalog, String region, List<Long> instancesGib, Throughput demand) {
        double iops = Math.max(iops(instancesGib, 4000, 3000), demand.loadOn(PER_IOPS));
        double gib = instancesGib.stream().mapToLong(Long::longValue).sum();
        return iops > iops(instancesGib, 17_000, 7500)
                ? Optional.empty()
                : Catalog.allOrNone(List.of(
                        meter(catalog, region, "capacity", gib),
                        meter(catalog, region, "instance", instancesGib.size()),
                        meter(catalog, region, "iops", iops)));
    }

    private static double iops(List<Long> instancesGib, double perTibIfSmall, double perTibIfLarge) {
        return instancesGib.stream()
                .mapToDouble(
                        gib -> gib / 1024.0 * (gib < Throughput.LARGE_FILESTORE_GIB ? perTibIfSmall : perTibIfLarge))
                .sum();
    }

    private static Optional<Metered> meter(Catalog catalog, String region, String part, double quantity) {
        return catalog.rate(String.join("/", "storage", region, PRODUCT, part, PurchaseModel.ON_DEMAND.key()))
                .map(rate -> new Metered(part, quantity, rate));
    }
}
