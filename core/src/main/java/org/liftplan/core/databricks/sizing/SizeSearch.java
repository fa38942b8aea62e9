package org.liftplan.core.databricks.sizing;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.databricks.plan.BundledOffers;
import org.liftplan.core.databricks.plan.LocalSsds;
import org.liftplan.core.databricks.plan.NodeNeeds;
import org.liftplan.core.databricks.plan.PlannedCluster;
import org.liftplan.core.databricks.plan.PlannedCluster.Scaling;
import org.liftplan.core.databricks.plan.PlannedCluster.Size;
import org.liftplan.core.estimate.databricks.ClusterPricer;
import org.liftplan.core.estimate.databricks.Quote;
import org.liftplan.core.estimate.databricks.load.ApplicationLoad;
import org.liftplan.core.estimate.databricks.replay.NodeRoom;
import org.liftplan.core.estimate.databricks.replay.WorkGroup;
import org.liftplan.core.scenario.Keys;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.task.Refusal;
import org.liftplan.pricing.Catalog;
import org.liftplan.pricing.DatabricksNode;

/** Finds the cheapest cluster that holds all of a group's demand, by replaying each pattern on each node type worth trying. */
final class SizeSearch {
    /** Databricks would otherwise spread a cluster over zones, and Google bills the traffic between them. */
    private static final String ONE_ZONE = "AUTO";

    private final ClusterPricer pricer;
    private final Catalog catalog;
    private final Scenario scenario;
    private final List<DatabricksNode> nodes;
    private final boolean keepsToFamilies;
    private final boolean photon;

    record Option(PlannedCluster cluster, Quote quote) {}

    /** The cheapest cluster of each scaling pattern that can hold the demand. */
    record Found(Map<Scaling, Option> byPattern) {
        /** The cheapest option. Where prices are equal, the simplest pattern wins. */
        Option best() {
            return byPattern.values().stream().reduce(SizeSearch::cheaper).orElseThrow();
        }
    }

    private record Offered(DatabricksNode node, NodeRoom room, double speed, double usd) {
        /** A cluster has one count of local SSDs, so its driver and its workers must both take one, or neither. */
        boolean goesWith(Offered other) {
            return LocalSsds.isChosenFor(node.name()) == LocalSsds.isChosenFor(other.node.name());
        }

        boolean beats(Offered other) {
            return goesWith(other)
                    && room.cores() >= other.room.cores()
                    && room.memoryMib() >= other.room.memoryMib()
                    && speed >= other.speed
                    && usd <= other.usd;
        }
    }

    SizeSearch(ClusterPricer pricer, Catalog catalog, Scenario scenario, boolean photon) {
        this.photon = photon;
        this.pricer = pricer;
        this.catalog = catalog;
        this.scenario = scenario;
        List<DatabricksNode> all = catalog.databricks().nodes().stream()
                .filter(node -> node.x86() && !node.gpu() && (!photon || BundledOffers.runsPhoton(node.name())))
                .toList();
        List<DatabricksNode> chosen = all.stream()
                .filter(node -> scenario.get(Keys.FAMILIES).contains(node.family())
                        && catalog.lineup().offers(scenario.region(), node.name()))
                .toList();
        keepsToFamilies = !chosen.isEmpty();
        nodes = keepsToFamilies ? chosen : all;
    }

    /** A note on what narrowed the choice of node types, if anything did. */
    Optional<String> note() {
        String families = String.join(", ", scenario.get(Keys.FAMILIES));
        if (photon) {
            return Optional.of("Node types keep to N2, the one family that is known to run Photon."
                    + (families.isEmpty() || keepsToFamilies
                            ? ""
                            : " The scenario's families are passed over: " + families + "."));
        }
        String note = keepsToFamilies
                ? "Node types keep to the scenario's families: " + families + "."
                : "Databricks' price list has no node type of " + families + " here, so every x86 family was tried.";
        return families.isEmpty() ? Optional.empty() : Optional.of(note);
    }

    Found cheapest(PlannedCluster unsized, WorkGroup work, Runnable checkpoint) {
        ApplicationLoad hungriest = work.largest(ApplicationLoad::executorMib);
        double cores = work.largest(ApplicationLoad::executorCores).executorCores();

        List<Offered> onDemand = offered(unsized, Size.SINGLE_NODE);

        Map<Scaling, Option> found = new EnumMap<>(Scaling.class);
        for (Offered each : onDemand) {
            checkpoint.run();
            PlannedCluster single = on(unsized, each.node().name(), null, Size.SINGLE_NODE);
            if (pricer.nodesNeeded(single, work) <= 1) {
                consider(found, single, work);
            }
        }
        List<Offered> workers = holding(offered(unsized, Size.fixed(1)), cores, hungriest.executorMib());
        for (Offered each : workers) {
            checkpoint.run();
            // A node's speed decides which applications overlap, and so how many drivers run at once.
            double driversMib = pricer.peak(on(unsized, each.node().name(), null, Size.fixed(1)), work)
                    .driversMib();
            List<Offered> drivers = onDemand.stream().filter(each::goesWith).toList();
            String driver = holding(drivers, 0, driversMib).get(0).node().name();
            PlannedCluster one = on(unsized, each.node().name(), driver, Size.fixed(1));
            int peak = Math.max(1, pricer.nodesNeeded(one, work));
            consider(found, one.withSize(Size.fixed(peak)), work);
            consider(found, one.withSize(new Size(1, peak)), work);
        }
        // Workers that come and go can cost more in start-ups than keeping some would.
        Option scaling = found.get(Scaling.AUTOSCALE);
        for (int least = 2;
                scaling != null && least < scaling.cluster().size().maxWorkers();
                least += Math.max(1, least / 2)) {
            Size size = new Size(least, scaling.cluster().size().maxWorkers());
            consider(found, scaling.cluster().withSize(size), work);
        }
        return new Found(found);
    }

    private void consider(Map<Scaling, Option> found, PlannedCluster cluster, WorkGroup work) {
        found.merge(cluster.size().pattern(), new Option(cluster, pricer.quote(cluster, work)), SizeSearch::cheaper);
    }

    private static Option cheaper(Option kept, Option next) {
        return next.quote().usd() < kept.quote().usd() * (1 - 1e-9) ? next : kept;
    }

    /** The priced node types, the cheapest first, without those that cost no less than one that is as large and as fast. */
    private List<Offered> offered(PlannedCluster unsized, Size size) {
        List<Offered> priced = new ArrayList<>();
        String lacking = "Databricks' price list names no x86 node type.";
        for (DatabricksNode node : nodes) {
            try {
                priced.add(new Offered(
                        node,
                        NodeRoom.of(node),
                        pricer.speed(node),
                        pricer.worker(on(unsized, node.name(), null, size)).usd()));
            } catch (Refusal none) {
                lacking = String.valueOf(none.getMessage());
            }
        }
        if (priced.isEmpty()) {
            throw new Refusal("No node type has a price in " + scenario.region() + ", at the prices of "
                    + catalog.asOf() + ". " + lacking);
        }
        priced.sort(Comparator.comparingDouble(Offered::usd)
                .thenComparing(each -> each.node().name()));
        List<Offered> kept = new ArrayList<>();
        for (Offered each : priced) {
            if (kept.stream().noneMatch(cheaper -> cheaper.beats(each))) {
                kept.add(each);
            }
        }
        return kept;
    }

    /** The node types that hold one whole executor or driver; failing that, the one with the most memory. */
    private static List<Offered> holding(List<Offered> offered, double cores, double mib) {
        List<Offered> fit = offered.stream()
                .filter(each -> each.room().cores() >= cores && each.room().memoryMib() >= mib)
                .toList();
        return fit.isEmpty()
                ? List.of(Collections.max(
                        offered, Comparator.comparingDouble(each -> each.room().memoryMib())))
                : fit;
    }

    private static PlannedCluster on(PlannedCluster unsized, String type, @Nullable String driver, Size size) {
        return unsized.withSize(size)
                .withNodes(new PlannedCluster.Nodes(
                        type,
                        NodeNeeds.NONE,
                        type.equals(driver) ? null : driver,
                        unsized.nodes().spot() && size.maxWorkers() > 0,
                        unsized.nodes().disks(),
                        size.maxWorkers() == 0 ? null : ONE_ZONE));
    }
}
