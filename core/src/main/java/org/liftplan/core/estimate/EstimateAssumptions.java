package org.liftplan.core.estimate;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.liftplan.core.estimate.discounts.EgressWaiver;
import org.liftplan.core.estimate.mapping.ChosenTypes;
import org.liftplan.core.estimate.period.BillingPeriod;
import org.liftplan.core.scenario.Keys;
import org.liftplan.core.scenario.MonthlyItem;
import org.liftplan.core.scenario.Placement;
import org.liftplan.core.scenario.Questions;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.support.Words;
import org.liftplan.pricing.PurchaseModel;
import org.liftplan.pricing.RateTitles;

/** What an estimate takes for granted, and the costs that it leaves out. */
final class EstimateAssumptions {
    private EstimateAssumptions() {}

    static List<String> notIncluded(EstimateContext context) {
        Scenario scenario = context.scenario();
        List<String> items = new ArrayList<>();
        if (scenario.get(Keys.STORAGE).isEmpty()) {
            items.add("shared storage (none given)");
        }
        if (scenario.get(Keys.EGRESS_PER_MONTH) == 0 && scenario.get(Keys.EGRESS_PER_JOB) == 0) {
            HybridCost hybrid = context.hybrid();
            items.add((hybrid != null && hybrid.returnedGib() > 0 ? "other " : "") + "egress (none given)");
        }
        BillingPeriod period = context.periods().whole();
        if (period.span() == null && period.runsPerMonth() == null) {
            items.add("servers and other monthly charges (no period)");
        }
        List<Scenario.Storage> buckets = scenario.givenStorage().stream()
                .filter(Scenario.Storage::isBucket)
                .toList();
        if (buckets.isEmpty()
                || buckets.stream().anyMatch(bucket -> bucket.access().equals(Scenario.Access.NONE))) {
            items.add("storage operations and retrieval");
        }
        if (scenario.get(Keys.NAT_GIB) == 0) {
            items.add(scenario.get(Keys.NAT) ? "traffic through NAT (none given)" : "NAT");
        }
        for (MonthlyItem.Kind kind : List.of(MonthlyItem.Kind.SUPPORT, MonthlyItem.Kind.LICENCES)) {
            if (scenario.get(Keys.MONTHLY_ITEMS).stream().noneMatch(item -> item.kind() == kind)) {
                items.add(kind.name().toLowerCase(Locale.ROOT));
            }
        }
        items.add("tax");
        return items;
    }

    static List<String> of(EstimateContext context) {
        Scenario scenario = context.scenario();
        List<String> assumed = new ArrayList<>(context.isYarnOnly() ? List.of() : ofRuns(context));
        if (context.isYarnOnly() && scenario.get(Keys.SERVERS_FOR) == Scenario.ServersFor.SLURM) {
            assumed.add("The history has no Slurm runs, so Slurm's controller and login node are not priced.");
        }
        if (context.hybrid() != null) {
            assumed.addAll(context.hybrid().assumptions(scenario));
        }
        assumed.addAll(ofScenario(scenario));
        assumed.addAll(minimumDurations(context));
        assumed.addAll(context.databricks().assumptions());
        if (!scenario.priceOverrides().isEmpty()) {
            assumed.add("The scenario overrides "
                    + Words.count(scenario.priceOverrides().size(), "list price") + ".");
        }
        return assumed;
    }

    private static List<String> ofRuns(EstimateContext context) {
        Scenario scenario = context.scenario();
        List<String> assumed = new ArrayList<>();
        assumed.add(
                scenario.get(Keys.CPU) == Scenario.Cpu.THREAD
                        ? "A CPU in the history is one hardware thread, like a vCPU."
                                + (Questions.isOpen(scenario, Keys.CPU.path())
                                        ? " If it is a whole core, compute can cost twice as much."
                                        : "")
                        : "A CPU in the history is a whole core, which is two vCPUs on most machines.");
        assumed.add(SpeedWarnings.assumption(scenario));
        if (!Placement.of(scenario).keepsNodesOn()) {
            assumed.add("A VM takes " + Words.number(scenario.get(Keys.STARTUP_SECONDS))
                    + " seconds to start, and Google has capacity whenever a job arrives.");
        }
        context.chooser().chosenTypes().ifPresent(types -> assumed.addAll(ofTypes(context, types)));
        assumed.addAll(ofSizingAndPlacement(context));
        if (context.usedVms().anyMatch(vm -> vm.purchase() == PurchaseModel.SPOT)) {
            assumed.add(
                    "Each Spot node is interrupted "
                            + Words.exact(scenario.get(Keys.INTERRUPTIONS))
                            + " times an hour. Google shows its customers a daily rate of preemption for each machine and region (gcloud beta compute advice capacity-history).");
        }
        if (context.usedVms().anyMatch(vm -> vm.purchase() == PurchaseModel.FLEX_START)) {
            assumed.add(
                    "Each run on Flex-start has VMs of its own, and earns no sustained-use or commitment discount. Its wait for capacity is unknown and unbilled, and is taken as none.");
        }
        assumed.addAll(GpuUse.assumptions(context));
        return assumed;
    }

    private static List<String> ofTypes(EstimateContext context, ChosenTypes types) {
        List<String> assumed = new ArrayList<>();
        if (!types.names().isEmpty()) {
            assumed.add("Runs without GPUs keep to at most "
                    + Words.count(context.scenario().get(Keys.MOST_TYPES).orElseThrow(), "machine type")
                    + ", chosen to suit this history."
                    + (types.doubt() == 0
                            ? ""
                            : " The search did not prove this set the cheapest, but none can save over "
                                    + Words.percent(Math.max(0.001, types.doubt())) + " of those runs' cost."));
        }
        List<String> idle = new ArrayList<>(context.chooser().pinnedTypes());
        if (!idle.isEmpty()) {
            context.usedVms().forEach(vm -> idle.remove(vm.machine().name()));
        }
        idle.forEach(name -> assumed.add("No run takes the pinned " + name + ", which still counts as a type."));
        return assumed;
    }

    private static List<String> ofSizingAndPlacement(EstimateContext context) {
        Scenario scenario = context.scenario();
        List<String> assumed = new ArrayList<>();
        if (scenario.get(Keys.SIZING) != Scenario.Sizing.ALLOCATED) {
            assumed.add(ofMemory(context));
        }
        if (Placement.of(scenario).keepsNodesOn()) {
            assumed.add(
                    "Runs start in order of arrival, with backfill by their time limits. A pool with no number of nodes has enough that 95% of its runs wait at most "
                            + Words.number(scenario.get(Keys.TARGET_WAIT_MINUTES)) + " minutes"
                            + (scenario.get(Keys.ARRIVAL) == Scenario.Arrival.START ? " longer than they did." : "."));
        }
        if (scenario.get(Keys.ARRIVAL) == Scenario.Arrival.SUBMIT) {
            assumed.add(
                    "Jobs arrive when they were submitted, even those that then waited for another job or an array's limit.");
        }
        return assumed;
    }

    private static String ofMemory(EstimateContext context) {
        long sized = context.pricedRows().filter(context.shapes()::isMeasured).count();
        String extent = " plus " + Words.number(context.scenario().get(Keys.HEADROOM_PERCENT)) + "% for "
                + Words.count(sized, "run") + ", and as allocated for "
                + Words.count(context.pricedRuns() - sized, "run");
        return context.scenario().get(Keys.SIZING) == Scenario.Sizing.USED
                ? "Memory is the measured peak" + extent
                        + " with no peak that can be trusted. That needs hindsight: nobody knows a run's peak when it is submitted."
                : "Memory is the highest peak of the same job's earlier runs" + extent
                        + ". Killed for outgrowing what was learnt: "
                        + Words.count(new PricedRuns(context).killedRuns(), "run")
                        + ". A kill is taken to come at the very end, so such a run is billed twice, on the machine that it asked for.";
    }

    /** Those that hold for runs and applications alike. */
    private static List<String> ofScenario(Scenario scenario) {
        List<String> assumed = new ArrayList<>();
        if (scenario.discounts().sustainedUse()) {
            assumed.add("The billing account is self-serve. An invoiced account earns no sustained-use discount.");
        }
        if (!scenario.discounts().commitments().isEmpty()) {
            assumed.add(
                    "Demand stays as in this history for the whole term of each commitment, which cannot be cancelled.");
        }
        if (scenario.givenStorage().stream().anyMatch(data -> data.growthPercentPerYear() > 0)) {
            assumed.add("Storage that grows is priced at the mean of its first twelve months.");
        }
        if (scenario.get(Keys.EGRESS_WAIVER)) {
            assumed.add(
                    "Google grants the academic waiver: you buy by contract, and 80% of the traffic uses peering, Interconnect or Internet2."
                            + " Egress is waived up to " + Words.percent(EgressWaiver.SHARE_OF_FEES)
                            + " of an average month's other Google fees.");
        }
        return assumed;
    }

    private static List<String> minimumDurations(EstimateContext context) {
        return context.scenario().givenStorage().stream()
                .flatMap(data -> Stream.concat(
                        Stream.of(data.product()),
                        Stream.ofNullable(data.backup()).map(Scenario.Backup::product)))
                .distinct()
                .flatMap(name -> context.catalog().lineup().storageProduct(name).stream())
                .filter(product -> product.minimumDays() > 0)
                .map(product -> "Data stays in " + RateTitles.storage(product.name()) + " for at least "
                        + product.minimumDays() + " days, which Google bills even if it is deleted sooner.")
                .toList();
    }
}
