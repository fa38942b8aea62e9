package org.liftplan.core.report;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import org.liftplan.core.advice.Comparison;
import org.liftplan.core.advice.OptimizerSteps;
import org.liftplan.core.estimate.Estimate;
import org.liftplan.core.masking.Masking;
import org.liftplan.core.scenario.Keys;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.support.Notice;
import org.liftplan.core.task.Progress;
import org.liftplan.core.task.Refusal;
import org.liftplan.core.view.Headline;
import org.liftplan.core.view.MoneyFormat;
import org.liftplan.core.workload.Workload;

/**
 * Everything that a PDF, a workbook or a FOCUS file is written from. Masking renames the history and the scenarios
 * before they are priced, so no breakdown or warning of a masked report holds an original name.
 *
 * @param estimates one for each scenario; the first is the headline's
 * @param names of the scenarios, numbered where several have the same
 * @param steps for each scenario, the optimizer's way to it, if it has one that is still true
 */
public record Report(
        ReportSource source,
        List<Estimate> estimates,
        List<String> names,
        List<Optional<OptimizerSteps>> steps,
        ReportOptions options,
        LocalDate madeOn) {
    private static final Notice STEPS_OUTDATED = Notice.of(
            "steps-outdated",
            0,
            "The optimizer's steps are not shown, since the scenario, the history or the prices have changed since it ran. Optimize the baseline again to get them.");

    /** {@code pricer} is given the history and each scenario as they will be shown. */
    public static Report of(
            ReportSource source,
            List<Scenario> scenarios,
            ReportOptions options,
            BiFunction<Workload, Scenario, Estimate> pricer,
            LocalDate today,
            Progress progress) {
        if (scenarios.isEmpty()) {
            throw new Refusal("A report needs a scenario. Choose at least one.");
        }
        List<Estimate> estimates =
                Comparison.priceEach(scenarios, scenario -> pricer.apply(source.workload(), scenario), progress);
        return options.masked()
                ? masked(source, estimates, options, pricer, today, progress)
                : named(
                        source,
                        estimates,
                        estimates.stream().map(OptimizerSteps::of).toList(),
                        options,
                        today);
    }

    /** The same prices under other names. A figure that moved would be a wrong one, so each is checked. */
    private static Report masked(
            ReportSource source,
            List<Estimate> open,
            ReportOptions options,
            BiFunction<Workload, Scenario, Estimate> pricer,
            LocalDate today,
            Progress progress) {
        Masking masking = new Masking(
                source.workload(),
                source.name(),
                open.stream().map(Estimate::scenario).toList());
        ReportSource masked = source.masked(masking);
        List<Estimate> estimates = new ArrayList<>();
        for (Estimate original : open) {
            progress.advance("Masking", (double) estimates.size() / open.size());
            Estimate estimate = pricer.apply(masked.workload(), masking.scenario(original, estimates.size() + 1));
            if (Math.abs(estimate.totalUsd() - original.totalUsd()) >= 0.005) {
                throw new Refusal(
                        "Masking would change the total of "
                                + original.scenario().name()
                                + ". That happens where a Databricks cluster covers single runs of a job by their full names: cover the recurring job, with * for its numbers.");
            }
            estimates.add(estimate);
        }
        List<Optional<OptimizerSteps>> steps = open.stream()
                .map(original -> OptimizerSteps.of(original)
                        .map(path -> new OptimizerSteps(
                                masking.label(path.from(), "the baseline"), path.fromUsd(), path.steps())))
                .toList();
        return named(masked, estimates, steps, options, today);
    }

    private static Report named(
            ReportSource source,
            List<Estimate> estimates,
            List<Optional<OptimizerSteps>> steps,
            ReportOptions options,
            LocalDate today) {
        List<String> names = estimates.size() == 1
                ? List.of(estimates.get(0).scenario().name())
                : Comparison.of(estimates).names();
        return new Report(source, List.copyOf(estimates), names, steps, options, today);
    }

    /** The estimate that the summary and the breakdowns are about. */
    public Estimate headline() {
        return estimates.get(0);
    }

    /** Empty for a single scenario. */
    public Optional<Comparison> comparison() {
        return estimates.size() == 1 ? Optional.empty() : Optional.of(Comparison.of(estimates));
    }

    /** A remedy names the keys of a scenario file, so a report gives the setting's label in its table of assumptions. */
    public static String inWords(Notice notice) {
        String setting = notice.setting();
        return notice.severity().label() + ": " + notice.statement()
                + (setting == null || notice.remedy().isEmpty()
                        ? ""
                        : " The setting is “" + Keys.at(setting).label() + "”.");
    }

    /** The notices of the files and of one of the estimates, the weightiest first. */
    public List<Notice> notices(Estimate estimate) {
        boolean outdated = estimate.scenario().get(Keys.OPTIMIZED).isPresent()
                && steps.get(estimates.indexOf(estimate)).isEmpty();
        return Notice.ranked(source.notices(), estimate.notices(), outdated ? List.of(STEPS_OUTDATED) : List.of());
    }

    public Headline headlineOf(Estimate estimate, MoneyFormat money) {
        return Headline.of(estimate, notices(estimate), money);
    }

    /** Every assumption behind one of the estimates, by topic. */
    public List<Assumption> assumptions(Estimate estimate) {
        return AssumptionList.of(estimate);
    }
}
