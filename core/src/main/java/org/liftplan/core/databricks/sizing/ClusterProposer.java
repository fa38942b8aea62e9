package org.liftplan.core.databricks.sizing;

import java.time.ZoneId;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.liftplan.core.databricks.plan.ClusterPlan;
import org.liftplan.core.databricks.plan.PlanFormat;
import org.liftplan.core.databricks.plan.PlannedCluster.Covers;
import org.liftplan.core.databricks.plan.PlannedJob;
import org.liftplan.core.databricks.plan.PlannedWarehouse;
import org.liftplan.core.databricks.sizing.ClusterSizer.Sized;
import org.liftplan.core.estimate.databricks.ClusterPricer;
import org.liftplan.core.estimate.databricks.WarehousePricer;
import org.liftplan.core.estimate.databricks.replay.ApplicationScope;
import org.liftplan.core.estimate.databricks.replay.WorkGroup;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.task.Progress;
import org.liftplan.core.task.Refusal;
import org.liftplan.core.task.SideBySide;
import org.liftplan.core.workload.Workload;
import org.liftplan.pricing.Catalog;

/**
 * Proposes a plan in three steps: warehouses for Hive, clusters for the rest, and jobs for what recurs on those clusters.
 * The reasons are the notes of the plan and of its entries.
 */
public final class ClusterProposer {

    private static final String STAGE = "Sizing";

    private final ApplicationScope scope;
    private final SizingRequest request;
    private final ClusterPricer pricer;
    private final SizeSearch search;
    private final WarehouseProposer warehouseProposer;

    private final ZoneId zone;

    private ClusterProposer(Workload workload, Scenario scenario, Catalog catalog, SizingRequest request) {
        this.request = request;
        scope = ApplicationScope.of(workload, scenario, request.costing().demand());
        zone = workload.zone();
        pricer = new ClusterPricer(catalog, scenario, request.costing());
        warehouseProposer = new WarehouseProposer(scope, new WarehousePricer(catalog, scenario, request.costing()));
        search = new SizeSearch(pricer, catalog, scenario, request.photon());
    }

    /** Proposes a plan, or throws a {@link Refusal} if there is nothing to size from. The catalog holds any overrides. */
    public static ClusterPlan propose(
            Workload workload, Scenario scenario, Catalog catalog, SizingRequest request, Progress progress) {
        if (!workload.hasApplications()) {
            throw new Refusal(
                    "This history has no YARN or Spark applications. Import ResourceManager logs, its REST list of applications, or Spark event logs.");
        }
        return new ClusterProposer(workload, scenario, catalog, request).plan(progress);
    }

    private ClusterPlan plan(Progress progress) {
        if (scope.loads().isEmpty()) {
            throw new Refusal(
                    "No application in the scenario's period and filter tells when it ran and what it held, so there is nothing to size from."
                            + " Add the ResourceManager's log, its REST list of applications, or Spark event logs.");
        }
        List<String> notes = new ArrayList<>();
        List<PlannedWarehouse> warehouses = warehouseProposer.propose();
        List<Sized> clusters = clusters(warehouses, notes, progress);
        return PlanFormat.checked(new ClusterPlan(
                ClusterPlan.Cloud.GCP,
                request.costing(),
                clusters.stream().map(Sized::cluster).toList(),
                clusters.stream().flatMap(one -> one.jobs().stream()).toList(),
                warehouses,
                notes));
    }

    private List<Sized> clusters(List<PlannedWarehouse> warehouses, List<String> notes, Progress progress) {
        List<Optional<Covers>> taken = warehouses.stream()
                .map(each -> Optional.ofNullable(each.covers()))
                .toList();
        ClusterGroups grouping = new ClusterGroups(
                request, scope.split(taken, List.of()).uncovered().loads());
        List<ClusterGroups.Group> groups = grouping.groups();
        List<WorkGroup> works = scope.split(
                        taken,
                        groups.stream()
                                .map(group -> Optional.of(group.covers()))
                                .toList())
                .clusters();
        ClusterSizer sizer = new ClusterSizer(
                scope,
                request,
                pricer,
                search,
                new RecurringJobs(scope.loads(), zone),
                RuntimeChoice.within(scope.loads()));
        Set<String> names = new HashSet<>();
        Runnable checkpoint = () -> progress.silent().advance(STAGE, 0);
        List<Supplier<Sized>> sizings = new ArrayList<>();
        for (int i = 0; i < groups.size(); i++) {
            ClusterGroups.Group group = groups.get(i);
            WorkGroup work = works.get(i);
            if (!work.loads().isEmpty()) {
                progress.advance("Finding schedules", (double) i / groups.size());
                String name = ClusterGroups.freeName(group.name(), names);
                List<PlannedJob> jobs = sizer.jobs(name, work);
                sizings.add(() -> sizer.cluster(name, group, work, jobs, checkpoint));
            }
        }
        List<Sized> clusters = SideBySide.map(sizings, STAGE, progress, Supplier::get);
        if (!clusters.isEmpty()) {
            notes.addAll(grouping.notes(groups));
            search.note().ifPresent(notes::add);
        }
        return clusters;
    }
}
