package org.liftplan.core.queues.doctor;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.liftplan.core.queues.config.Resources;
import org.liftplan.core.queues.config.YarnSite;
import org.liftplan.core.queues.scheduler.QueueCase;
import org.liftplan.core.queues.scheduler.Settled;
import org.liftplan.core.queues.simulator.QueueSimulator;
import org.liftplan.core.task.Progress;
import org.liftplan.core.task.Words;

/** Simulates a case, says why it starves a queue, and searches for fixes. */
public final class QueueDoctor {
    private static final int MOST_EXPLAINED = 5;

    private QueueDoctor() {}

    public static Diagnosis diagnose(QueueCase setup, Progress progress) {
        List<Finding> slips = Stream.concat(
                        ConfigSlips.ofSite(setup.site()).stream(), ConfigSlips.ofAllocations(setup).stream())
                .distinct()
                .toList();
        List<Finding> allSlips = Stream.concat(ConfigSlips.ofPreemption(setup).stream(), slips.stream())
                .toList();
        if (setup.jobs().isEmpty()) {
            return unsimulated(
                    "Only the configuration was read",
                    "No competing jobs are known, so nothing was simulated. Add the ResourceManager's log, or describe the jobs yourself.",
                    allSlips);
        }
        Settled today = QueueSimulator.simulate(setup);
        Dues dues = Dues.of(setup);
        List<String> notes = List.of("Simulated on " + Words.count(setup.nodes().size(), "node") + " with "
                + QueueWords.memory(setup.cluster()) + " in all, under the "
                + (setup.hasOldRules()
                        ? "old preemption rules (Hadoop 2.8 and earlier)."
                        : "new preemption rules (Hadoop 2.9 and later)."));
        if (dues.areMetBy(today)) {
            return new Diagnosis(
                            Diagnosis.Verdict.BALANCED,
                            "No fix is needed",
                            balanced(today),
                            today,
                            hindrances(setup, today, List.of(), List.of()),
                            List.of(),
                            List.of(),
                            notes)
                    .with(allSlips, List.of());
        }
        FixSearch search = new FixSearch(setup, today, dues, progress);
        if (!today.stable()) {
            return new Diagnosis(
                            Diagnosis.Verdict.UNSTABLE,
                            "The queues preempt each other for ever",
                            "Containers are killed again and again, and the cluster never comes to rest. The figures are those of one moment.",
                            today,
                            List.of(endless(setup, today, search.fixes())),
                            search.fixes(),
                            search.rejected(),
                            notes)
                    .with(hindrances(setup, today, search.fixes(), shutOut(today, dues)), List.of())
                    .with(slips, List.of());
        }
        List<Settled.Leaf> starved = dues.starved(today);
        List<String> names = starved.stream().map(Settled.Leaf::queue).toList();
        return new Diagnosis(
                        Diagnosis.Verdict.STARVED,
                        QueueWords.list(names) + (names.size() == 1 ? " is starved" : " are starved"),
                        starved(today, dues),
                        today,
                        whyStarved(setup, today, dues, search),
                        search.fixes(),
                        search.rejected(),
                        notes)
                .with(slips, List.of());
    }

    /** Whether a case needs no fix, without the search for one. */
    public static boolean isBalanced(QueueCase setup) {
        return Dues.of(setup).areMetBy(QueueSimulator.simulate(setup));
    }

    /** For a cluster whose queues cannot be simulated, only yarn-site.xml is read. */
    public static Diagnosis withoutQueues(String headline, String reason, YarnSite site) {
        return unsimulated(headline, reason, ConfigSlips.ofSite(site));
    }

    private static Diagnosis unsimulated(String headline, String reason, List<Finding> slips) {
        return new Diagnosis(
                Diagnosis.Verdict.NOT_SIMULATED, headline, reason, null, slips, List.of(), List.of(), List.of());
    }

    private static List<Finding> whyStarved(QueueCase setup, Settled today, Dues dues, FixSearch search) {
        List<Fix> fixes = search.fixes();
        List<Settled.Leaf> starved = dues.starved(today);
        List<Finding> findings = new ArrayList<>();
        for (Settled.Leaf leaf : starved.subList(0, Math.min(MOST_EXPLAINED, starved.size()))) {
            // What a limit holds back today would meet the other blockers next.
            Settled state =
                    today.appsIn(leaf.queue()).stream().anyMatch(Gates::waitsForRoom) ? today : search.admitted();
            if (dues.lackMib(state.leaf(leaf.queue())) > 0) {
                findings.addAll(new Blockers(Patient.of(setup, state, dues, fixes, leaf.queue())).find());
            }
        }
        findings.addAll(hindrances(
                setup, today, fixes, starved.stream().map(Settled.Leaf::queue).toList()));
        Settled.Leaf worst = starved.get(0);
        if (findings.stream().noneMatch(finding -> finding.kind() == Finding.Kind.BLOCKER)) {
            findings.add(
                    Finding.blocker(
                            worst.queue(),
                            "No node can be cleared for it",
                            worst.queue() + " waits for a container of " + QueueWords.memory(worst.nextMib())
                                    + ", and all of that must be freed on one node."
                                    + " On no node is there that much which the scheduler may take from those above their share."));
        }
        Turnover.whyMapReduceWorks(setup, dues, worst.queue()).ifPresent(findings::add);
        if (today.appsIn(worst.queue()).stream().anyMatch(Gates::waitsForRoom)) {
            findings.addAll(Turnover.dynamicAllocation(setup, dues.holders(today)));
        }
        return findings.stream().distinct().toList();
    }

    private static List<Finding> hindrances(QueueCase setup, Settled today, List<Fix> fixes, List<String> starved) {
        return today.queues().stream()
                .flatMap(leaf ->
                        Hindrances.of(setup, today, fixes, leaf.queue(), starved.contains(leaf.queue())).stream())
                .toList();
    }

    /** The queues that lack their share, or have a job that cannot start. */
    private static List<String> shutOut(Settled today, Dues dues) {
        return today.apps().stream()
                .filter(app -> app.used().isNone() || dues.lackMib(today.leaf(app.queue())) > 0)
                .map(Settled.App::queue)
                .toList();
    }

    private static Finding endless(QueueCase setup, Settled today, List<Fix> fixes) {
        Settled.App most = Collections.max(today.apps(), Comparator.comparingInt(Settled.App::preemptedContainers));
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

    private static String balanced(Settled today) {
        String how = today.preemptedContainers() == 0
                ? "with nothing preempted"
                : "after preempting " + Words.count(today.preemptedContainers(), "container") + " in about "
                        + QueueWords.duration(today.seconds());
        return "With this configuration the queues settle at " + QueueWords.split(today) + ", " + how
                + ". Each is then at or near its fair share, or has all that it asks for.";
    }

    private static String starved(Settled today, Dues dues) {
        Settled.Leaf worst = dues.starved(today).get(0);
        return standing(worst, today, dues)
                + (worst.wanted().memoryMib() < dues.of(worst.queue()).memoryMib()
                        ? ", and asks for " + QueueWords.memory(worst.wanted()) + "."
                        : ", and waits for more.")
                + dues.holders(today).stream()
                        .findFirst()
                        .map(holder -> " " + standing(holder, today, dues) + ".")
                        .orElse("")
                + " It stays so for as long as these jobs run.";
    }

    private static String standing(Settled.Leaf leaf, Settled today, Dues dues) {
        Resources share = dues.of(leaf.queue());
        return leaf.queue() + " holds " + QueueWords.memory(leaf.used()) + " ("
                + QueueWords.percent(leaf.used(), today.cluster()) + ") against a fair share of "
                + QueueWords.memory(share) + " (" + QueueWords.percent(share, today.cluster()) + ")";
    }
}
