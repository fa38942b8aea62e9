package org.liftplan.core.databricks.plan;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.apache.commons.text.CaseUtils;
import org.jspecify.annotations.Nullable;

/**
 * What a runtime must be: the arguments of Terraform's {@code databricks_spark_version}.
 *
 * @param latest whether the newest of several matches is taken; otherwise several are an error
 * @param scala how the Scala version starts
 */
public record RuntimeNeeds(
        boolean latest, String scala, @Nullable String sparkVersion, Set<Flavour> flavours) {
    /** Terraform's defaults, which accept both Scala 2.12 and 2.13. */
    public static final RuntimeNeeds LATEST = new RuntimeNeeds(true, "2.1", null, Set.of());

    public RuntimeNeeds {
        flavours = Collections.unmodifiableSet(new TreeSet<>(flavours));
    }

    public enum Flavour {
        LONG_TERM_SUPPORT,
        BETA,
        ML,
        GENOMICS,
        GPU,
        PHOTON,
        GRAVITON;

        /** The name in camel case. */
        public String key() {
            return CaseUtils.toCamelCase(name(), false, '_');
        }
    }

    /** The needs that differ from the defaults, by their keys in a plan. */
    public Map<String, Object> asked() {
        Map<String, Object> asked = new LinkedHashMap<>();
        if (!latest) {
            asked.put("latest", false);
        }
        if (!scala.equals(LATEST.scala)) {
            asked.put("scala", scala);
        }
        if (sparkVersion != null) {
            asked.put("sparkVersion", sparkVersion);
        }
        flavours.forEach(flavour -> asked.put(flavour.key(), true));
        return asked;
    }
}
