package org.liftplan.pricing;

import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Turns the ids of rates into words. */
public final class RateTitles {
    private static final Map<String, String> PRODUCTS = Map.ofEntries(
            Map.entry("external-ip", "External IP address"),
            Map.entry("external-ip-spot", "External IP address, Spot VM"),
            Map.entry("static-ip-unused", "Unused static IP address"),
            Map.entry("gcs-internet", "Cloud Storage download"),
            Map.entry("inter-zone", "Between zones"),
            Map.entry("intra-zone", "Within a zone"),
            Map.entry("inter-region", "Between regions"),
            Map.entry("internet-premium", "Internet, Premium Tier"),
            Map.entry("internet-standard", "Internet, Standard Tier"),
            Map.entry("nat-data", "Cloud NAT data"),
            Map.entry("nat-ip", "Cloud NAT IP address"),
            Map.entry("nat-gateway-per-vm", "Cloud NAT gateway, each VM"),
            Map.entry("nat-gateway-over-32-vms", "Cloud NAT gateway, over 32 VMs"));
    private static final Map<String, String> PARTS = Map.of(
            "vcpu",
            "vCPU",
            "custom-vcpu",
            "custom vCPU",
            "iops",
            "IOPS",
            "class_a_ops",
            "class A operations",
            "class_b_ops",
            "class B operations",
            "premium",
            "Premium",
            "enterprise",
            "Enterprise");

    private static final Set<String> ACRONYMS = Set.of("ssd", "hdd", "emea", "apac");

    private RateTitles() {}

    /** A rate's whole title, such as "N2 vCPU, Spot". */
    public static String full(String rateId) {
        RatePath path = RatePath.of(rateId);
        String detail = detail(path);
        String bought = path.model()
                .filter(model -> model != PurchaseModel.ON_DEMAND)
                .map(model -> ", " + model.label())
                .orElse("");
        return product(path) + (detail.isEmpty() ? "" : path.kind().equals("vm") ? " " : ", ") + detail + bought;
    }

    public static String product(RatePath path) {
        String product = path.product();
        return switch (path.kind()) {
            case "vm" -> product.toUpperCase(Locale.ROOT);
            case "gpu" -> gpu(product);
            case "storage" -> storage(product).replace(" Ml", " ML");
            case "dataproc" -> "Dataproc fee";
            case "databricks" ->
                Arrays.stream(DatabricksPrices.Compute.values())
                        .filter(compute -> compute.key().equals(product))
                        .map(DatabricksPrices.Compute::label)
                        .findFirst()
                        .orElse(product);
            default -> PRODUCTS.getOrDefault(product, words(product));
        };
    }

    /** The part of the product that a rate charges for; empty where the product has only one. */
    public static String detail(RatePath path) {
        String first = path.details().get(0);
        if (!path.kind().equals("network")) {
            return path.kind().equals("gpu") ? "" : PARTS.getOrDefault(first, first.replace('-', ' '));
        }
        double from = path.tierStart();
        String destination =
                first.equals("any") ? "" : "to " + (path.product().equals("inter-region") ? first : words(first));
        if (from == 0) {
            return destination;
        }
        // Addresses are billed by the hour, and all else that has tiers by its traffic.
        String unit = path.product().contains("-ip") ? (from == 1 ? "hour" : "hours") : "GiB";
        return (destination.isEmpty() ? "" : destination + ", ")
                + String.format(Locale.ROOT, "after %,.0f %s a month", from, unit);
    }

    public static String gpu(String model) {
        String name = model.replace("nvidia-", "").replace("tesla-", "");
        return "NVIDIA " + name.replace('-', ' ').toUpperCase(Locale.ROOT);
    }

    public static String storage(String product) {
        return words(product.replaceFirst("^gcs", "cloud-storage").replaceFirst("^pd", "persistent-disk"));
    }

    public static String words(String id) {
        return Arrays.stream(id.split("-", -1))
                .map(word -> ACRONYMS.contains(word) || word.isEmpty()
                        ? word.toUpperCase(Locale.ROOT)
                        : word.substring(0, 1).toUpperCase(Locale.ROOT) + word.substring(1))
                .collect(Collectors.joining(" "));
    }
}
