package org.liftplan.core.estimate;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.liftplan.core.estimate.mapping.Vm;
import org.liftplan.core.estimate.period.BillingPeriod;
import org.liftplan.core.estimate.placement.VmIntervals;
import org.liftplan.core.scenario.Overheads;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.task.Words;
import org.liftplan.core.workload.Run;
import org.liftplan.core.workload.RunList;
import org.liftplan.pricing.PurchaseModel;

/** What an estimate admits: why to trust it less, what it leaves out, and what it assumes. */
final class Admissions {
    private static final int TRUSTED_DAYS = 90;
    private static final int JOBS_NAMED = 5;

    private Admissions() {}

    static List<String> warnings(Pricing pricing, Coverage coverage, LocalDate pricesAsOf, LocalDate today) {
        List<String> warnings = new ArrayList<>();
        coverage.shortfall().ifPresent(warnings::add);
        if (coverage.excludedRuns() > 0) {
            warnings.add(
                    "The scenario's filter and rules leave out " + Words.count(coverage.excludedRuns(), "run") + ".");
        }
        warnings.addAll(pricing.placed().cautions());
        warnings.addAll(pricing.databricks().warnings());
        if (pricing.databricks().pricedApplications() > 0
                && pricing.scenario().discounts().followDemand()
                && (pricing.periods().movesRuns() || pricing.periods().movesApplications())) {
            warnings.add(
                    "Commitments and sustained use leave out "
                            + (pricing.periods().movesRuns() ? "" : "the scaled part of ")
                            + "Databricks' VMs, since runs and applications have different periods. Give a period that both cover.");
        }
        warnings.addAll(pricing.workload().shortcomings());
        warnings.addAll(PeriodWarnings.of(pricing, coverage, TRUSTED_DAYS));
        RunList neverClosed = coverage.neverClosed();
        if (!neverClosed.isEmpty()) {
            warnings.add("Left out as never closed, being far past the time limit: "
                    + Words.count(neverClosed.size(), "record") + " ("
                    + neverClosed.stream().limit(JOBS_NAMED).map(Run::id).collect(Collectors.joining(", "))
                    + (neverClosed.size() > JOBS_NAMED ? ", ..." : "") + "). sacctmgr show runawayjobs lists them.");
        }
        warnings.addAll(WhatIfNotes.warnings(pricing));

        usedVms(pricing)
                .filter(vm -> !vm.note().isEmpty() && vm.gpus() > 0)
                .map(vm -> "Google's terms for "
                        + (vm.attached() == null ? vm.machine().name() : vm.gpuModel()) + ": " + vm.note() + ".")
                .distinct()
                .forEach(warnings::add);
        if (Objects.requireNonNullElse(pricing.scenario().storage(), List.<Scenario.Storage>of()).stream()
                .flatMap(storage -> Stream.concat(
                        Stream.of(storage.product()),
                        Stream.ofNullable(storage.backup()).map(Scenario.Backup::product)))
                .anyMatch(product -> product.startsWith("managed-lustre"))) {
            warnings.add("The price of Managed Lustre comes from one unconfirmed source. Check it with Google.");
        }
        long age = ChronoUnit.DAYS.between(pricesAsOf, today);
        if (age > TRUSTED_DAYS) {
            warnings.add("The prices are from " + pricesAsOf + ", " + Words.count(age, "day")
                    + " ago. Spot prices move the most.");
        }
        return warnings;
    }

    static List<String> notIncluded(Pricing pricing) {
        Scenario scenario = pricing.scenario();
        List<String> items = new ArrayList<>();
        if (scenario.storage() == null) {
            items.add("shared storage (none given)");
        }
        if (scenario.egress().gibPerMonth() == 0 && scenario.egress().gibPerJob() == 0) {
            items.add("egress (none given)");
        }
        BillingPeriod period = pricing.periods().whole();
        if (period.span() == null && period.runsPerMonth() == null) {
            items.add("servers and other monthly charges (no period)");
        }
        items.add("storage operations and retrieval");
        Overheads.Nat nat = scenario.overheads().nat();
        if (nat == null || nat.gibPerMonth() == 0) {
            items.add(nat == null ? "NAT" : "traffic through NAT (none given)");
        }
        for (Overheads.Kind kind : List.of(Overheads.Kind.SUPPORT, Overheads.Kind.LICENCES)) {
            if (scenario.overheads().monthlyItems().stream().noneMatch(item -> item.kind() == kind)) {
                items.add(kind.name().toLowerCase(Locale.ROOT));
            }
        }
        items.add("tax");
        return items;
    }

    static List<String> assumptions(Pricing pricing) {
        Scenario scenario = pricing.scenario();
        List<String> assumed = new ArrayList<>(pricing.isYarnOnly() ? List.of() : ofRuns(pricing));
        if (pricing.isYarnOnly() && scenario.serversFor() == Scenario.ServersFor.SLURM) {
            assumed.add("The history has no Slurm runs, so Slurm's controller and login node are not priced.");
        }
        assumed.addAll(WhatIfNotes.ofScenario(scenario));
        assumed.addAll(pricing.databricks().assumptions());
        if (!scenario.priceOverrides().isEmpty()) {
            assumed.add("The scenario overrides "
                    + Words.count(scenario.priceOverrides().size(), "list price") + ".");
        }
        return assumed;
    }

    private static List<String> ofRuns(Pricing pricing) {
        Scenario scenario = pricing.scenario();
        List<String> assumed = new ArrayList<>();
        assumed.add(
                scenario.machines().cpu() == Scenario.Cpu.THREAD
                        ? "A Slurm CPU is one hardware thread, like a vCPU. If it is a whole core, compute can cost twice as much."
                        : "A Slurm CPU is a whole core, which is two vCPUs on most machines.");
        boolean speedsGiven = !scenario.machines().speed().isEmpty()
                || scenario.rules().stream().anyMatch(rule -> rule.speed() != null);
        assumed.add("Jobs run as fast on Google's machines as they did on yours"
                + (speedsGiven ? ", except where a speed is given." : ", even on the cheapest family."));
        if (scenario.placement().mode() != Scenario.Mode.ALWAYS_ON) {
            assumed.add("A VM takes " + Words.number(scenario.placement().startupSeconds())
                    + " seconds to start, and Google has capacity whenever a job arrives.");
        }
        assumed.addAll(WhatIfNotes.assumptions(pricing));
        if (usedVms(pricing).anyMatch(vm -> vm.purchase() == PurchaseModel.SPOT)) {
            assumed.add("Each Spot node is interrupted "
                    + BigDecimal.valueOf(scenario.spot().interruptionsPerHour())
                            .stripTrailingZeros()
                            .toPlainString() + " times an hour. Google publishes no such rate.");
        }
        return assumed;
    }

    private static Stream<Vm> usedVms(Pricing pricing) {
        VmIntervals intervals = pricing.intervals();
        BitSet used = new BitSet();
        for (int i = 0; i < intervals.size(); i++) {
            used.set(intervals.vmIndex(i));
        }
        return used.stream().mapToObj(intervals.vms()::get);
    }
}
