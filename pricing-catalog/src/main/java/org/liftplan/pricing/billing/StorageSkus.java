package org.liftplan.pricing.billing;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.liftplan.pricing.PurchaseModel;
import org.liftplan.pricing.Unit;

/** Reads the descriptions of the SKUs for disks, file shares and single-region buckets. */
final class StorageSkus {
    /** A place follows "in", so that "Capacity Confidential Mode" is not taken for "Capacity". */
    private static final String IN_PLACE = "(?: in (?<place>.+))?";

    private static final String PLACE = "(?: (?<place>.+))?";
    private static final String BUCKET = "(standard|nearline|coldline|archive)";
    private static final Pattern OTHER_BUCKETS = Pattern.compile("dual-region|multi-region|early delete");

    /** In {@code product}, $1 stands for the pattern's first group. */
    private record Wording(BillingService service, Pattern pattern, String product, String charge, Unit unit) {}

    private static final List<Wording> WORDINGS = List.of(
            disk("storage pd capacity", "pd-standard", "capacity", Unit.GIB_MONTH),
            disk("ssd backed pd capacity", "pd-ssd", "capacity", Unit.GIB_MONTH),
            disk("(balanced|extreme) pd capacity", "pd-$1", "capacity", Unit.GIB_MONTH),
            disk("extreme pd iops", "pd-extreme", "iops", Unit.IOPS_MONTH),
            disk("hyperdisk (balanced|extreme|ml|throughput) capacity", "hyperdisk-$1", "capacity", Unit.GIB_MONTH),
            disk("hyperdisk (balanced|extreme) iops", "hyperdisk-$1", "iops", Unit.IOPS_MONTH),
            disk(
                    "hyperdisk (balanced|ml|throughput) throughput(?: capacity)?",
                    "hyperdisk-$1",
                    "throughput",
                    Unit.MIBPS_MONTH),
            share("capacity basic (hdd|ssd)(?: \\(\\w+\\))?", "basic-$1", "capacity", Unit.GIB_MONTH),
            share("capacity (zonal|regional)(?: and high scale| and enterprise)?", "$1", "capacity", Unit.GIB_MONTH),
            share("instance capacity (zonal|regional)", "$1-custom", "capacity", Unit.GIB_MONTH),
            share("instance count (zonal|regional)", "$1-custom", "instance", Unit.INSTANCE_MONTH),
            share("instance iops (zonal|regional)", "$1-custom", "iops", Unit.IOPS_MONTH),
            bucket(BUCKET + " storage", "capacity", Unit.GIB_MONTH),
            bucket("regional " + BUCKET + " class a operations$", "class_a_ops", Unit.OPERATION),
            bucket("regional " + BUCKET + " class b operations$", "class_b_ops", Unit.OPERATION),
            bucket(BUCKET + " data retrieval$", "retrieval", Unit.GIB));

    private StorageSkus() {}

    static Optional<SkuMeaning> read(ListedSku sku) {
        String text = sku.description().toLowerCase(Locale.ROOT);
        if (!sku.usageType().equals("OnDemand") || OTHER_BUCKETS.matcher(text).find()) {
            return Optional.empty();
        }
        for (Wording wording : WORDINGS) {
            Matcher words = wording.pattern().matcher(text);
            if (wording.service() == sku.service() && words.matches()) {
                return Optional.of(new SkuMeaning(
                        "storage",
                        wording.product().replace("$1", String.valueOf(words.group(1))),
                        wording.charge() + "/" + PurchaseModel.ON_DEMAND.key(),
                        wording.unit(),
                        sku.regions(),
                        Objects.requireNonNullElse(words.group("place"), "")));
            }
        }
        return Optional.empty();
    }

    private static Wording disk(String words, String product, String charge, Unit unit) {
        return new Wording(BillingService.COMPUTE_ENGINE, Pattern.compile(words + IN_PLACE), product, charge, unit);
    }

    private static Wording share(String words, String product, String charge, Unit unit) {
        return new Wording(
                BillingService.FILESTORE,
                Pattern.compile("filestore " + words + PLACE),
                "filestore-" + product,
                charge,
                unit);
    }

    private static Wording bucket(String words, String charge, Unit unit) {
        return new Wording(BillingService.CLOUD_STORAGE, Pattern.compile(words + PLACE), "gcs-$1", charge, unit);
    }
}
