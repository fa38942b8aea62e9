package org.liftplan.core.workload.yarn;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BinaryOperator;

/** What keeps an application that is in several files or imports from counting twice. */
public final class YarnMerge {
    private YarnMerge() {}

    /** The parts are in the order of their import. */
    public static YarnHistory of(List<YarnHistory> parts) {
        Map<String, Application> byId = new TreeMap<>();
        YarnCluster cluster = YarnCluster.UNKNOWN;
        for (YarnHistory part : parts) {
            part.applications()
                    .forEach(seen -> byId.merge(
                            seen.id(),
                            seen,
                            BinaryOperator.maxBy(
                                    Comparator.comparing(Application::stage).thenComparing(Application::source))));
            cluster = part.cluster().equals(YarnCluster.UNKNOWN) ? cluster : part.cluster();
        }
        return new YarnHistory(List.copyOf(byId.values()), cluster);
    }
}
