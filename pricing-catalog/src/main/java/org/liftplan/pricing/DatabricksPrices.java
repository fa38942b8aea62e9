package org.liftplan.pricing;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** What Databricks on Google Cloud charges. Classic compute pays for its machines and disks besides. */
public final class DatabricksPrices {
    private static final String LSSD = "-lssd";

    private final Catalog catalog;
    private final Terms terms;

    public enum Compute {
        JOBS("jobs", "Jobs compute"),
        ALL_PURPOSE("all-purpose", "All-purpose compute"),
        JOBS_SERVERLESS("jobs-serverless", "Serverless jobs"),
        ALL_PURPOSE_SERVERLESS("all-purpose-serverless", "Serverless all-purpose");

        private final String key;
        private final String label;

        Compute(String key, String label) {
            this.key = key;
            this.label = label;
        }

        /** The name in rate ids. */
        public String key() {
            return key;
        }

        public String label() {
            return label;
        }

        /** Whether the price of a DBU includes the machines. */
        boolean serverless() {
            return this == JOBS_SERVERLESS || this == ALL_PURPOSE_SERVERLESS;
        }
    }

    public enum Tier {
        PREMIUM,
        ENTERPRISE;

        /** The name in rate ids. */
        public String key() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    record Terms(List<DatabricksNode> nodes, Map<String, Double> photonByCompute) {}

    DatabricksPrices(Catalog catalog, Terms terms) {
        this.catalog = catalog;
        this.terms = terms;
    }

    /** The node types whose DBUs are known. A workspace may offer more. */
    public List<DatabricksNode> nodes() {
        return terms.nodes();
    }

    /** Finds a node type by name. One with bundled SSDs is returned as the type without them, which uses as many DBUs. */
    public Optional<DatabricksNode> node(String name) {
        return nodes().stream()
                .filter(node -> node.name().equals(name)
                        || (node.localSsd() == DatabricksNode.LocalSsd.LSSD_VARIANT && name.equals(node.name() + LSSD)))
                .findFirst();
    }

    /** The regions that Databricks' price list names. Classic compute has one price in all of them. */
    public List<String> regions() {
        return catalog.lineup().regions().stream()
                .map(Region::id)
                .filter(region ->
                        dbu(Compute.JOBS_SERVERLESS, Tier.PREMIUM, region).isPresent())
                .toList();
    }

    /** The price of a DBU. For classic compute it is the same whatever the region, listed or not. */
    public Optional<Rate> dbu(Compute compute, Tier tier, String region) {
        return catalog.rate(
                String.join("/", "databricks", compute.serverless() ? region : "global", compute.key(), tier.key()));
    }

    /** The DBUs of one hour of a node. Empty for serverless compute, which has no nodes. */
    public Optional<Metered> nodeHour(DatabricksNode node, Compute compute, Tier tier, boolean photon) {
        // Photon multiplies the DBUs that a node uses, not their price.
        Double factor = photon ? terms.photonByCompute().get(compute.key()) : Double.valueOf(1);
        return compute.serverless() || factor == null
                ? Optional.empty()
                : dbu(compute, tier, "global").map(rate -> new Metered("DBUs", node.dbuPerHour() * factor, rate));
    }
}
