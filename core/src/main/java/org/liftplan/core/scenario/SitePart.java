package org.liftplan.core.scenario;

import java.util.Arrays;
import java.util.Objects;
import java.util.function.Predicate;
import org.liftplan.core.settings.Key;

/** What a workload keeps for all its scenarios. A scenario that states one of these parts itself keeps its own, whole. */
public enum SitePart {
    COSTS,
    NODES;

    /** A copy of a scenario that has another's value for some of the parts. */
    public static Scenario copy(Scenario from, Scenario to, Predicate<SitePart> chosen) {
        Scenario copy = to;
        for (SitePart part : values()) {
            if (chosen.test(part) && part.differs(from, to)) {
                copy = part == COSTS
                        ? copy.withCostsOf(from)
                        : copy.with(SiteKeys.SITE_NODES, from.get(SiteKeys.SITE_NODES));
            }
        }
        return copy;
    }

    /** Whether a path, such as {@code onPrem.kw}, lies within one of the parts. */
    public static boolean covers(String path) {
        return Arrays.stream(values())
                .map(part -> part.key().path())
                .anyMatch(own -> path.equals(own) || path.startsWith(own + ".") || path.startsWith(own + "["));
    }

    public boolean isStatedIn(Scenario scenario) {
        return !scenario.get(key()).equals(key().defaultValue());
    }

    public boolean differs(Scenario one, Scenario other) {
        return this == COSTS
                ? !Objects.equals(one.onPrem(), other.onPrem())
                : !one.get(key()).equals(other.get(key()));
    }

    private Key<?> key() {
        return this == COSTS ? SiteKeys.ON_PREM : SiteKeys.SITE_NODES;
    }
}
