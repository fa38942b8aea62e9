package org.liftplan.pricing;

/** A group of rates that tend to move together. */
public enum RateGroup {
    ON_DEMAND("Machines, on demand"),
    SPOT("Machines, Spot"),
    FLEX_START("Machines, Flex-start"),
    COMMITTED("Machines, committed"),
    GPUS("GPUs"),
    SPOT_GPUS("GPUs, Spot"),
    STORAGE("Disks and storage"),
    NETWORK("Network"),
    SERVICES("Databricks and Dataproc");

    private final String label;

    RateGroup(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }

    static RateGroup of(String rateId) {
        RatePath path = RatePath.of(rateId);
        PurchaseModel model = path.model().orElse(PurchaseModel.ON_DEMAND);
        return switch (path.kind()) {
            case "vm" ->
                switch (model) {
                    case ON_DEMAND -> ON_DEMAND;
                    case SPOT -> SPOT;
                    case FLEX_START -> FLEX_START;
                    case COMMIT_1Y, COMMIT_3Y -> COMMITTED;
                };
            case "gpu" -> model == PurchaseModel.SPOT ? SPOT_GPUS : GPUS;
            case "storage" -> STORAGE;
            case "network" -> NETWORK;
            default -> SERVICES;
        };
    }
}
