package org.liftplan.pricing.billing;

/** The services whose SKUs hold the catalog's rates. Dataproc's fee is a SKU of Compute Engine. */
enum BillingService {
    COMPUTE_ENGINE("6F81-5844-456A", "Compute Engine"),
    CLOUD_STORAGE("95FF-2EF5-5EA1", "Cloud Storage"),
    FILESTORE("D97E-AB26-5D95", "Filestore"),
    NETWORKING("E505-1604-58F8", "Networking");

    final String id;
    final String label;

    BillingService(String id, String label) {
        this.id = id;
        this.label = label;
    }
}
