package org.liftplan.core.report.focus;

import static org.liftplan.core.report.focus.FocusColumn.HOST_PROVIDER_NAME;
import static org.liftplan.core.report.focus.FocusColumn.INVOICE_ISSUER_NAME;
import static org.liftplan.core.report.focus.FocusColumn.PROVIDER_NAME;
import static org.liftplan.core.report.focus.FocusColumn.PUBLISHER_NAME;
import static org.liftplan.core.report.focus.FocusColumn.SERVICE_CATEGORY;
import static org.liftplan.core.report.focus.FocusColumn.SERVICE_NAME;
import static org.liftplan.core.report.focus.FocusColumn.SERVICE_PROVIDER_NAME;
import static org.liftplan.core.report.focus.FocusColumn.SERVICE_SUBCATEGORY;

import java.util.Arrays;
import org.liftplan.core.estimate.HybridCost;
import org.liftplan.core.estimate.charges.Line;
import org.liftplan.pricing.PurchaseModel;
import org.liftplan.pricing.Rate;
import org.liftplan.pricing.RatePath;
import org.liftplan.pricing.Unit;

/** Who sells a rate, and as what, in the specification's closed lists of categories. */
record FocusService(String category, String subcategory, String name, String provider) {
    private static final String GOOGLE = "Google Cloud";
    private static final String UNNAMED = "Not specified";

    static FocusService of(Rate rate) {
        String[] id = rate.id().split("/", -1);
        return switch (id[0]) {
            case "storage" -> storage(id[2]);
            case "network" ->
                id[2].startsWith("nat")
                        ? new FocusService("Networking", "Network Routing", "Cloud NAT", GOOGLE)
                        : new FocusService("Networking", "Network Connectivity", "Internet data transfer", GOOGLE);
            case "databricks" -> new FocusService("Analytics", "Data Processing", "Databricks", "Databricks");
            case "dataproc" -> new FocusService("Analytics", "Data Processing", "Dataproc", GOOGLE);
            default ->
                rate.id().startsWith("scenario/monthlyItems/")
                        ? new FocusService("Other", "Other (Other)", Line.OTHER.label(), UNNAMED)
                        : rate.id().startsWith(HybridCost.RATES)
                                ? new FocusService("Compute", "Other (Compute)", Line.KEPT_NODES.label(), UNNAMED)
                                : new FocusService("Compute", "Virtual Machines", "Compute Engine", GOOGLE);
        };
    }

    private static FocusService storage(String product) {
        if (product.startsWith("gcs")) {
            return new FocusService("Storage", "Object Storage", "Cloud Storage", GOOGLE);
        } else if (product.startsWith("filestore")) {
            return new FocusService("Storage", "File Storage", "Filestore", GOOGLE);
        } else if (product.startsWith("pd-") || product.startsWith("hyperdisk") || product.contains("ssd")) {
            // A service has one category, so the disks cannot go by the name of Compute Engine.
            String name = product.startsWith("pd-")
                    ? "Persistent Disk"
                    : product.startsWith("hyperdisk") ? "Hyperdisk" : "Local SSD";
            return new FocusService("Storage", "Block Storage", name, GOOGLE);
        }
        return product.startsWith("managed-lustre")
                ? new FocusService("Storage", "File Storage", "Managed Lustre", GOOGLE)
                : new FocusService("Storage", "Other (Storage)", product, GOOGLE);
    }

    /** What is sold, whichever way it is bought and whichever tier of its price applies. */
    static String sku(Rate rate) {
        String id = RatePath.withoutTier(rate.id());
        return Arrays.stream(PurchaseModel.values())
                .map(model -> "/" + model.key())
                .filter(id::endsWith)
                .findFirst()
                .map(model -> id.substring(0, id.length() - model.length()))
                .orElse(id);
    }

    static String unit(Unit unit) {
        return switch (unit) {
            case VCPU_HOUR -> "vCPU-Hours";
            case GIB_HOUR -> "GiB-Hours";
            case GPU_HOUR -> "GPU-Hours";
            case GIB_MONTH -> "GiB-Months";
            case IOPS_MONTH -> "IOPS-Months";
            case MIBPS_MONTH -> "MiB/Second-Months";
            case INSTANCE_MONTH -> "Instance-Months";
            case OPERATION -> "Operations";
            case HOUR -> "Hours";
            case GIB -> "GiB";
            case MONTH -> "Months";
            case DBU -> "DBUs";
            case USD -> "USD";
        };
    }

    FocusRow describe(FocusRow row) {
        return row.set(SERVICE_CATEGORY, category)
                .set(SERVICE_SUBCATEGORY, subcategory)
                .set(SERVICE_NAME, name)
                .set(PROVIDER_NAME, provider)
                .set(PUBLISHER_NAME, provider)
                .set(SERVICE_PROVIDER_NAME, provider)
                .set(HOST_PROVIDER_NAME, provider.equals(UNNAMED) ? UNNAMED : GOOGLE)
                .set(INVOICE_ISSUER_NAME, provider);
    }
}
