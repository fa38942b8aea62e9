package org.liftplan.core.databricks.sizing;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.liftplan.core.databricks.plan.ClusterPlan;
import org.liftplan.core.databricks.plan.NodeNeeds;
import org.liftplan.core.databricks.plan.PlannedCluster;
import org.liftplan.core.databricks.plan.PlannedCluster.Compute;
import org.liftplan.core.databricks.plan.PlannedCluster.Covers;
import org.liftplan.core.databricks.plan.PlannedCluster.Nodes;
import org.liftplan.core.databricks.plan.PlannedCluster.Software;
import org.liftplan.core.databricks.plan.PlannedJob;
import org.liftplan.core.databricks.plan.RuntimeNeeds;
import org.liftplan.core.estimate.databricks.ClusterPricer;
import org.liftplan.core.estimate.databricks.Quote;
import org.liftplan.core.estimate.databricks.load.ApplicationLoad;
import org.liftplan.core.estimate.databricks.replay.ApplicationScope;
import org.liftplan.core.estimate.databricks.replay.NodeHours;
import org.liftplan.core.estimate.databricks.replay.WorkGroup;
import org.liftplan.core.support.Words;

/** Gives one group of applications its cluster: the kind of compute, the size, the runtime, the access mode and the jobs. */
record ClusterSizer(
        ApplicationScope scope,
        SizingRequest request,
        ClusterPricer pricer,
        SizeSearch search,
        RecurringJobs recurring,
        Function<List<ApplicationLoad>, RuntimeChoice> runtimes) {

    /** How much more a shared cluster may cost, where it spares the runs a wait that is longer than they are. */
    private static final double MOST_PAID_FOR_NO_WAIT = 1.5;

    /** Measured use is offered where it would save at least this share. */
    private static final double LEAST_SAVING_OFFERED = 0.1;

    record Sized(PlannedCluster cluster, List<PlannedJob> jobs) {}

    private record Choice(SizeSearch.Found found, String reason) {}

    /** The jobs of each group must be asked for in turn, since they take names that no other may have. */
    List<PlannedJob> jobs(String name, WorkGroup work) {
        return recurring.on(name, sizedFor(work));
    }

    private static WorkGroup sizedFor(WorkGroup work) {
        return work.withoutGpus().loads().isEmpty() ? work : work.withoutGpus();
    }

    Sized cluster(String name, ClusterGroups.Group group, WorkGroup work, List<PlannedJob> jobs, Runnable checkpoint) {
        RuntimeChoice runtime = runtimes.apply(work.loads());
        CarriedSettings carryover = CarriedSettings.of(
                work.loads().stream().map(ApplicationLoad::application).toList(), runtime.key());
        PlannedCluster unsized = PlannedCluster.named(name)
                .withCompute(group.compute())
                .withNodes(new Nodes(null, NodeNeeds.NONE, null, request.spot(), PlannedCluster.Disks.DEFAULT, null))
                .withSoftware(new Software(
                        runtime.key(),
                        RuntimeNeeds.LATEST,
                        request.photon(),
                        carryover.libraries(),
                        carryover.settings()));
        WorkGroup priced = work.withoutGpus();
        WorkGroup sizedFor = sizedFor(work);
        Choice choice = choose(unsized, jobs, sizedFor, checkpoint);
        SizeSearch.Option best = choice.found().best();
        List<String> notes = new ArrayList<>();
        if (!priced.loads().isEmpty()) {
            notes.add(choice.reason());
            notes.addAll(new SizingReasons(choice.found(), priced, pricer).sentences());
            measuredUse(best, unsized.withCompute(best.cluster().compute()), jobs, priced, checkpoint)
                    .ifPresent(notes::add);
        }
        if (!priced.equals(work)) {
            notes.add(Words.count(work.loads().size() - priced.loads().size(), "application")
                    + " held GPUs. Such work has no price until you give its cluster a node type with GPUs.");
        }
        AccessChoice access = AccessChoice.of(work.loads(), best.cluster().compute());
        notes.add(runtime.reason());
        notes.add(access.reason());
        notes.addAll(carryover.sentences());
        return new Sized(
                best.cluster()
                        .withAccess(access.access())
                        .withCovers(covers(group.covers(), best, work))
                        .withNotes(notes),
                withOverlaps(best, sizedFor));
    }

    /** Databricks runs a job once at a time unless it is told otherwise, and the price is for runs that do not wait. */
    private List<PlannedJob> withOverlaps(SizeSearch.Option best, WorkGroup work) {
        List<WorkGroup> byJob = work.byJob(best.jobs());
        List<PlannedJob> jobs = new ArrayList<>();
        for (PlannedJob job : best.jobs()) {
            WorkGroup runs = byJob.get(jobs.size());
            // Each run's own cluster tells its length on these nodes, which a shared cluster's hours do not.
            NodeHours.Role hours = pricer.quote(job.on(best.cluster()).withCompute(Compute.JOBS), runs)
                    .hours()
                    .driver();
            double starting = best.cluster().compute() == Compute.JOBS ? hours.starting() : 0;
            jobs.add(recurring.withOverlap(
                    job,
                    runs.loads(),
                    (hours.running() + starting) * 3600 / runs.loads().size()));
        }
        return jobs;
    }

    /** An entry that serves only its own jobs says so, and then needs no policy for other runs. */
    private static Covers covers(Covers group, SizeSearch.Option best, WorkGroup work) {
        if (best.cluster().compute() != Compute.JOBS
                || !work.byJob(best.jobs()).get(best.jobs().size()).loads().isEmpty()) {
            return group;
        }
        List<String> names = best.jobs().stream()
                .flatMap(job -> Stream.ofNullable(job.covers()))
                .flatMap(runs -> runs.jobs().stream())
                .sorted()
                .toList();
        return new Covers(group.queues(), group.users(), names, group.work());
    }

    private Choice choose(PlannedCluster unsized, List<PlannedJob> jobs, WorkGroup work, Runnable checkpoint) {
        SizeSearch.Found usual = search.cheapest(unsized, jobs, work, checkpoint);
        String asJobs = ": each application gets a cluster of its own, which stops with it.";
        String shared = ": the applications share one cluster, which stops after " + unsized.autoTerminationMinutes()
                + " idle minutes.";
        if (request.compute() != null) {
            return new Choice(
                    usual,
                    unsized.compute() == Compute.JOBS
                            ? "Jobs compute, as asked" + asJobs
                            : "All-purpose compute, as asked" + shared);
        }
        if (unsized.compute() == Compute.ALL_PURPOSE) {
            return new Choice(
                    usual, "All-purpose compute, since shells and notebooks cannot attach to a job's cluster" + shared);
        }
        SizeSearch.Found sharing = search.cheapest(unsized.withCompute(Compute.ALL_PURPOSE), jobs, work, checkpoint);
        Quote apart = usual.best().quote();
        Quote together = sharing.best().quote();
        double spared =
                apart.hours().driver().starting() - together.hours().driver().starting();
        double running = apart.hours().driver().running();
        String wait = spared > running
                ? " As jobs, the applications wait longer for their clusters to start than they run."
                : "";
        return together.usd() < apart.usd() * (spared > running ? MOST_PAID_FOR_NO_WAIT : 1)
                ? new Choice(
                        sharing,
                        "All-purpose compute" + shared + " Jobs compute would cost "
                                + SizingReasons.against(apart, together) + "." + wait)
                : new Choice(
                        usual,
                        "Jobs compute" + asJobs + " A shared all-purpose cluster would cost "
                                + SizingReasons.against(together, apart) + "." + wait);
    }

    private Optional<String> measuredUse(
            SizeSearch.Option held,
            PlannedCluster unsized,
            List<PlannedJob> jobs,
            WorkGroup work,
            Runnable checkpoint) {
        if (request.costing().demand() == ClusterPlan.Demand.MEASURED
                || work.loads().stream().noneMatch(load -> load.busyShare() < ApplicationLoad.AIMED_BUSY_SHARE)) {
            return Optional.empty();
        }
        List<ApplicationLoad> known = work.loads().stream()
                .filter(load -> !Double.isNaN(load.busyShare()))
                .toList();
        double busy = known.stream()
                        .mapToDouble(load -> load.busyShare() * load.mibSeconds())
                        .sum()
                / known.stream().mapToDouble(ApplicationLoad::mibSeconds).sum();
        WorkGroup measured = scope.group(
                work.loads().stream().map(ApplicationLoad::asMeasured).toList());
        Quote less = search.cheapest(unsized, jobs, measured, checkpoint).best().quote();
        return less.usd() > held.quote().usd() * (1 - LEAST_SAVING_OFFERED)
                ? Optional.empty()
                : Optional.of("Its executors ran tasks for " + Words.percent(busy)
                        + " of the time that they were held. Proposed by measured use, it would cost "
                        + SizingReasons.against(less, held.quote()) + ".");
    }
}
