package org.liftplan.core.queues.doctor;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.liftplan.core.queues.doctor.Diagnosis.Verdict;
import org.liftplan.core.queues.fair.config.Resources;
import org.liftplan.core.queues.fair.config.YarnSite;
import org.liftplan.core.queues.fair.scheduler.QueueCase;
import org.liftplan.core.queues.fair.scheduler.SimulationResult;
import org.liftplan.core.queues.fair.simulator.QueueSimulator;
import org.liftplan.core.support.Words;
import org.liftplan.core.task.Progress;

/** Simulates a case, says why it starves a queue, and searches for fixes. */
public final class QueueDoctor {
    private static final int MOST_EXPLAINED = 5;

    private final QueueCase setup;
    private final SimulationResult today;
    private final EntitledShares entitled;

    private QueueDoctor(QueueCase setup) {
        this.setup = setup;
        today = QueueSimulator.simulate(setup);
        entitled = EntitledShares.of(setup);
    }

    public static Diagnosis diagnose(QueueCase setup, Progress progress) {
        List<Finding> slips = ConfigSlips.of(setup);
        List<Finding> allSlips = Stream.concat(ConfigSlips.ofPreemption(setup).stream(), slips.stream())
                .toList();
        if (setup.jobs().isEmpty()) {
            return unsimulated(
                    "Only the configuration was read",
                    "No competing jobs are known, so nothing was simulated. Add the ResourceManager's log, or describe the jobs yourself.",
                    allSlips);
        }
        Diagnosis found = new QueueDoctor(setup).examine(progress);
        String note = "Simulated on " + Words.count(setup.nodes().size(), "node") + " with "
                + QueueWords.memory(setup.cluster()) + " in all, under the "
                + (setup.hasOldRules()
                        ? "old preemption rules (Hadoop 2.8 and earlier)."
                        : "new preemption rules (Hadoop 2.9 and later).");
        return found.with(found.verdict() == Verdict.BALANCED ? allSlips : slips, List.of(note));
    }

    /** Whether a case needs no fix, without the search for one. */
    public static boolean isBalanced(QueueCase setup) {
        return EntitledShares.of(setup).areMetIn(QueueSimulator.simulate(setup));
    }

    /** Diagnoses a cluster whose queues cannot be simulated, from yarn-site.xml alone. */
    public static Diagnosis withoutQueues(String headline, String reason, YarnSite site) {
        return unsimulated(headline, reason, ConfigSlips.ofSite(site));
    }

    private static Diagnosis unsimulated(String headline, String reason, List<Finding> slips) {
        return new Diagnosis(Verdict.NOT_SIMULATED, headline, reason, null, slips, List.of(), List.of(), List.of());
    }

    private Diagnosis examine(Progress progress) {
        if (entitled.areMetIn(today)) {
            List<Finding> waits = limitFindings(List.of(), List.of());
            return new Diagnosis(
                    Verdict.BALANCED, "No fix is needed", balanced(), today, waits, List.of(), List.of(), List.of());
        }
        FixSearch search = new FixSearch(setup, today, entitled, progress);
        if (!today.stable()) {
            String summary =
                    "Containers are killed again and again, and the cluster never comes to rest. The figures are those of one moment.";
            return search.diagnosis(
                            Verdict.UNSTABLE,
                            "The queues preempt each other for ever",
                            summary,
                            List.of(endless(search.fixes())))
                    .with(limitFindings(search.fixes(), waitingQueues()), List.of());
        }
        List<String> names = entitled.queuesToHelp(today);
        String headline = QueueWords.list(names) + (names.size() == 1 ? " is starved" : " are starved");
        return search.diagnosis(Verdict.STARVED, headline, starved(), whyStarved(search));
    }

    private List<Finding> whyStarved(FixSearch search) {
        List<Fix> fixes = search.fixes();
        List<SimulationResult.Leaf> starved = entitled.starved(today);
        List<Finding> findings = new ArrayList<>();
        for (SimulationResult.Leaf leaf : starved.subList(0, Math.min(MOST_EXPLAINED, starved.size()))) {
            // An application that a limit holds back would meet the other blockers once the limit is lifted.
            SimulationResult state = today.appsIn(leaf.queue()).stream().anyMatch(PreemptionConditions::waitsForRoom)
                    ? today
                    : search.admitted();
            if (entitled.lackMib(state.leaf(leaf.queue())) > 0) {
                findings.addAll(new PreemptionBlockers(setup, state, entitled, fixes, leaf.queue()).find());
            }
        }
        findings.addAll(limitFindings(fixes, entitled.queuesToHelp(today)));
        SimulationResult.Leaf worst = starved.get(0);
        if (findings.stream().noneMatch(finding -> finding.kind() == Finding.Kind.BLOCKER)) {
            findings.add(
                    Finding.blocker(
                            worst.queue(),
                            "No node can be cleared for it",
                            worst.queue() + " waits for a container of " + QueueWords.memory(worst.nextMib())
                                    + ", and all of that must be freed on one node."
                                    + " On no node is there that much which the scheduler may take from those above their share."));
        }
        ContainerTurnover.whyMapReduceWorks(setup, entitled, worst.queue()).ifPresent(findings::add);
        if (today.appsIn(worst.queue()).stream().anyMatch(PreemptionConditions::waitsForRoom)) {
            findings.addAll(ContainerTurnover.dynamicAllocation(setup, entitled.aboveShare(today)));
        }
        return findings.stream().distinct().toList();
    }

    private List<Finding> limitFindings(List<Fix> fixes, List<String> starved) {
        LimitFindings limits = new LimitFindings(setup, today, fixes);
        return today.queues().stream()
                .flatMap(leaf -> limits.of(leaf.queue(), starved.contains(leaf.queue())).stream())
                .toList();
    }

    /** The queues that lack their share, or have a job that cannot start. */
    private List<String> waitingQueues() {
        return today.apps().stream()
                .filter(app -> app.used().isNone() || entitled.lackMib(today.leaf(app.queue())) > 0)
                .map(SimulationResult.App::queue)
                .toList();
    }

    private Finding endless(List<Fix> fixes) {
        SimulationResult.App most =
                Collections.max(today.apps(), Comparator.comparingInt(SimulationResult.App::preemptedContainers));
        String victim = most.queue() + " loses containers of " + QueueWords.memory(most.executor());
        String cause = setup.hasOldRules()
                        && today.apps().stream()
                                        .filter(app -> app.preemptedContainers() > 0)
                                        .count()
                                > 1
                ? victim + ", which takes it below the threshold, "
                        + Words.percent(setup.tree().get(most.queue()).threshold()) + " of its "
                        + QueueWords.memory(today.leaf(most.queue()).share())
                        + " share. Before Hadoop 2.9 a victim may end up below its share. It is then"
                        + " starved in turn, and takes a container back. No split of whole containers satisfies everyone at this threshold."
                : victim
                        + " again and again. The freed room does not end up with the starved application, or does not satisfy it, so the victim takes it back"
                        + " and it all starts over.";
        return Finding.blocker(
                most.queue(),
                "Preemption never ends",
                cause,
                Fix.suggested(fixes, "PreemptionThreshold", "maxAMShare", "weight"));
    }

    private String balanced() {
        String how = today.preemptedContainers() == 0
                ? "with nothing preempted"
                : "after preempting " + Words.count(today.preemptedContainers(), "container") + " in about "
                        + QueueWords.duration(today.seconds());
        return "With this configuration the queues settle at " + QueueWords.split(today) + ", " + how
                + ". Each is then at or near its fair share, or has all that it asks for.";
    }

    private String starved() {
        SimulationResult.Leaf worst = entitled.starved(today).get(0);
        return standing(worst)
                + (worst.wanted().memoryMib() < entitled.of(worst.queue()).memoryMib()
                        ? ", and asks for " + QueueWords.memory(worst.wanted()) + "."
                        : ", and waits for more.")
                + entitled.aboveShare(today).stream()
                        .findFirst()
                        .map(holder -> " " + standing(holder) + ".")
                        .orElse("")
                + " It stays so for as long as these jobs run.";
    }

    private String standing(SimulationResult.Leaf leaf) {
        Resources share = entitled.of(leaf.queue());
        return leaf.queue() + " holds " + QueueWords.memory(leaf.used()) + " ("
                + QueueWords.percent(leaf.used(), today.cluster()) + ") against a fair share of "
                + QueueWords.memory(share) + " (" + QueueWords.percent(share, today.cluster()) + ")";
    }
}
