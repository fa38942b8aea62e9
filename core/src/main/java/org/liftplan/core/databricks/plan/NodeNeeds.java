package org.liftplan.core.databricks.plan;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.apache.commons.text.CaseUtils;
import org.jspecify.annotations.Nullable;

/** What a node type must have: the arguments of Terraform's {@code databricks_node_type}. Zero asks for nothing. */
public record NodeNeeds(
        int minCores,
        int minMemoryGb,
        int gbPerCore,
        int minGpus,
        int localDiskMinSize,
        @Nullable String category,
        Set<Feature> features) {
    public static final NodeNeeds NONE = new NodeNeeds(0, 0, 0, 0, 0, null, Set.of());

    public NodeNeeds {
        features = Collections.unmodifiableSet(new TreeSet<>(features));
    }

    public enum Feature {
        LOCAL_DISK,
        ARM,
        FLEET,
        PHOTON_WORKER_CAPABLE,
        PHOTON_DRIVER_CAPABLE,
        IS_IO_CACHE_ENABLED,
        SUPPORT_PORT_FORWARDING;

        /** The name in camel case. */
        public String key() {
            return CaseUtils.toCamelCase(name(), false, '_');
        }
    }

    NodeNeeds with(Feature feature) {
        Set<Feature> more = new TreeSet<>(features);
        more.add(feature);
        return new NodeNeeds(minCores, minMemoryGb, gbPerCore, minGpus, localDiskMinSize, category, more);
    }

    /** The needs that are set, by their keys in a plan. */
    public Map<String, Object> asked() {
        Map<String, Object> asked = new LinkedHashMap<>();
        asked.put("minCores", minCores);
        asked.put("minMemoryGb", minMemoryGb);
        asked.put("gbPerCore", gbPerCore);
        asked.put("minGpus", minGpus);
        asked.put("localDiskMinSize", localDiskMinSize);
        asked.values().removeIf(Integer.valueOf(0)::equals);
        if (category != null) {
            asked.put("category", category);
        }
        features.forEach(feature -> asked.put(feature.key(), true));
        return asked;
    }
}
