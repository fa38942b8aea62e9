package org.liftplan.core.queues.doctor;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.liftplan.core.queues.fair.config.LineDiff;
import org.liftplan.core.queues.fair.config.Resources;
import org.liftplan.core.queues.fair.scheduler.QueueCase;
import org.liftplan.core.queues.fair.scheduler.QueueJob;
import org.liftplan.core.queues.fair.scheduler.SimulationResult;
import org.liftplan.core.queues.fair.simulator.QueueSimulator;
import org.liftplan.core.support.Words;
import org.liftplan.core.task.Progress;

/** Simulates remedies, the least intrusive first, and keeps the first of each kind that works. */
final class FixSearch {
    /** The preemption thresholds to try. Empty text leaves the threshold as it is. */
    private static final List<String> THRESHOLDS = List.of("", "0.8", "0.9", "1.0");

    private static final List<String> LOWER_THRESHOLDS = List.of("0.7", "0.6", "0.5");
    private static final double EXPECTED_TRIALS = 30;

    private final QueueCase original;
    private final SimulationResult today;
    private final EntitledShares entitled;
    private final Remedies remedies;
    private final Progress progress;
    private final Map<Remedy, SimulationResult> tried = new LinkedHashMap<>();
    private final List<Fix> fixes = new ArrayList<>();
    private final List<Diagnosis.Rejected> rejected = new ArrayList<>();

    FixSearch(QueueCase original, SimulationResult today, EntitledShares entitled, Progress progress) {
        this.original = original;
        this.today = today;
        this.entitled = entitled;
        this.progress = progress;
        remedies = new Remedies(original, today, entitled);
        search();
    }

    List<Fix> fixes() {
        return List.copyOf(fixes);
    }

    /** A diagnosis with the fixes that were found, and the remedies that were rejected. */
    Diagnosis diagnosis(Diagnosis.Verdict verdict, String headline, String summary, List<Finding> findings) {
        List<Diagnosis.Rejected> failed = rejected.stream().distinct().toList();
        return new Diagnosis(verdict, headline, summary, today, findings, fixes(), failed, List.of());
    }

    /** The result of simulating the jobs once no limit keeps a starved one from starting. */
    SimulationResult admitted() {
        return remedies.admitted();
    }

    private void search() {
        Remedy start = remedies.withoutLimits();
        if (!start.changes().isEmpty() && works(start)) {
            keep(start);
            return;
        }
        List<Remedy> settings = THRESHOLDS.stream()
                .map(threshold -> remedies.preempting(start, threshold))
                .distinct()
                .toList();
        Optional<Remedy> simplest = firstWorking(Stream.concat(
                settings.stream(),
                LOWER_THRESHOLDS.stream()
                        .filter(lower -> !today.stable())
                        .map(lower -> remedies.preempting(start, lower))));
        // Settings that also work for other jobs are offered before the simplest that work for these.
        Optional<Remedy> lasting = firstWorking(settings.stream()
                .filter(remedy ->
                        works(remedy) && failureWithOtherJobs(remedy.setup()).isEmpty()));
        Stream.concat(lasting.stream(), simplest.stream()).distinct().forEach(this::keep);
        // The obvious advice is always tried, so that the reader learns what becomes of it.
        settings.stream()
                .filter(remedy -> !remedy.changes().isEmpty() && !works(remedy))
                .forEach(this::reject);
        Remedy freed = remedies.withoutMasterLimits();
        if (fixes.isEmpty() && !freed.equals(start)) {
            keepFirst(THRESHOLDS.stream().map(threshold -> remedies.preempting(freed, threshold)));
        }
        boolean settingsSuffice = !fixes.isEmpty();
        SizeRemedies smaller = new SizeRemedies(original, today, entitled);
        for (List<Remedy> sizes : List.of(smaller.finerIncrements(start), smaller.smallerExecutors(start))) {
            keepFirst(Stream.concat(
                    sizes.stream(),
                    sizes.stream()
                            .filter(size -> !settingsSuffice)
                            .flatMap(size ->
                                    Stream.of("0.8", "1.0").map(threshold -> remedies.preempting(size, threshold)))));
        }
        ShareRemedies shares = new ShareRemedies(original, today, entitled);
        Remedy eager = remedies.preempting(start, "1.0");
        List<Map<String, Long>> shifts = shares.shifts(simulate(eager));
        keepFirst(shifts.stream()
                .map(shift -> remedies.preempting(shares.reweighted(start, shift), "1.0"))
                .filter(remedy -> !remedy.keepsWeights()));
        keepFirst(shifts.stream()
                .filter(shift -> !settingsSuffice)
                .map(shift -> shares.guaranteed(remedies.withPreemptionAllowed(start), shift)));
        if (fixes.stream().noneMatch(Fix::needsOnlyAllocationFile)) {
            keepBestPartial();
        }
    }

    private void keepFirst(Stream<Remedy> candidates) {
        firstWorking(candidates).ifPresent(this::keep);
    }

    private Optional<Remedy> firstWorking(Stream<Remedy> candidates) {
        return candidates
                .filter(remedy -> !remedy.changes().isEmpty())
                .filter(this::works)
                .findFirst();
    }

    /** Where no remedy ends the starvation, keeps the simplest one that reduces it most. */
    private void keepBestPartial() {
        long lack = entitled.lackMib(today);
        tried.keySet().stream()
                .filter(remedy ->
                        !remedy.changes().isEmpty() && simulate(remedy).stable() && !works(remedy))
                .filter(remedy -> remedy.keepsWeights() && remedy.setup().jobs().equals(original.jobs()))
                .filter(remedy -> fixes.isEmpty() || remedy.setup().site().equals(original.site()))
                .filter(remedy -> !today.stable() || entitled.lackMib(simulate(remedy)) < 0.8 * lack)
                .min(Comparator.comparing(
                                (Remedy remedy) -> !remedy.setup().site().equals(original.site()))
                        .thenComparingLong(remedy -> entitled.lackMib(simulate(remedy))))
                .ifPresent(remedy -> {
                    rejected.removeIf(other -> other.title().equals(remedy.title()));
                    keep(remedy);
                });
    }

    private boolean works(Remedy remedy) {
        return entitled.areMetIn(simulate(remedy));
    }

    private SimulationResult simulate(Remedy remedy) {
        progress.advance("Simulating fixes", Math.min(1, tried.size() / EXPECTED_TRIALS));
        return tried.computeIfAbsent(remedy, untried -> QueueSimulator.simulate(untried.setup()));
    }

    private void reject(Remedy remedy) {
        SimulationResult after = simulate(remedy);
        String reason = !after.stable()
                ? "The queues would preempt each other for ever."
                : after.queues().equals(today.queues())
                        ? "Nothing would change: " + QueueWords.split(after) + "."
                        : stillStarved(after);
        rejected.add(new Diagnosis.Rejected(remedy.title(), reason));
    }

    private String stillStarved(SimulationResult after) {
        return entitled.starved(after).stream()
                .findFirst()
                .map(leaf -> leaf.queue()
                        + (entitled.lackMib(today.leaf(leaf.queue())) > 0 ? " would still be " : " would then be ")
                        + QueueWords.memory(entitled.lackMib(leaf)) + " short of its share.")
                .orElse("");
    }

    /** Restores each queue's protection from preemption where the remedy works as well with it. The user set it for a reason. */
    private Remedy keepingProtections(Remedy found) {
        Remedy remedy = found;
        for (SettingChange lost : found.lostProtections()) {
            Remedy milder = remedy.protecting(lost);
            if (!milder.changes().isEmpty()
                    && simulate(milder).stable()
                    && entitled.lackMib(simulate(milder)) <= entitled.lackMib(simulate(found))) {
                remedy = milder;
            }
        }
        return remedy;
    }

    private void keep(Remedy found) {
        Remedy remedy = keepingProtections(found);
        SimulationResult after = simulate(remedy);
        boolean cures = entitled.areMetIn(after);
        List<String> cautions = new ArrayList<>();
        Optional<String> failure = !cures
                ? Optional.empty()
                : remedy.keepsWeights()
                        ? failureWithOtherJobs(remedy.setup())
                        : Optional.of(
                                "the new shares are cut to these containers on this cluster, and other sizes will need others.");
        if (!cures && entitled.lackMib(after) > 0) {
            cautions.add("This helps, but is no cure: " + stillStarved(after));
        }
        failure.ifPresent(reason -> cautions.add("It fits only today's jobs: " + reason));
        Set<SettingChange.Place> places =
                remedy.changes().stream().map(SettingChange::place).collect(Collectors.toSet());
        if (places.contains(SettingChange.Place.YARN_SITE)) {
            cautions.add("A change of yarn-site.xml needs a restart of the ResourceManager.");
        }
        if (places.contains(SettingChange.Place.JOBS)) {
            cautions.add("The jobs must be submitted again, and must manage with the smaller heap.");
        }
        remedy.lostProtections()
                .forEach(lost -> cautions.add(lost.queue() + " is no longer protected from preemption."));
        if (after.preemptedContainers() > 0) {
            cautions.add("Work that is running in a preempted container is lost, and done again.");
        }
        String how = after.preemptedContainers() == 0
                ? ", with nothing preempted."
                : ", after " + Words.count(after.preemptedContainers(), "container")
                        + (after.preemptedContainers() == 1 ? " is" : " are") + " preempted in about "
                        + QueueWords.duration(after.seconds()) + ".";
        fixes.add(new Fix(
                remedy.title(),
                (today.stable() ? "From " + QueueWords.split(today) : "From endless preemption") + " to "
                        + QueueWords.split(after) + how + satisfiedNote(after),
                remedy.changes(),
                List.copyOf(cautions),
                cures,
                remedy.keepsWeights(),
                failure.isPresent(),
                LineDiff.between(
                        original.allocations().text(),
                        remedy.setup().allocations().text()),
                remedy.setup(),
                after));
    }

    /** A sentence on the queues that end below their share because they want no more. The fix would seem to have failed them. */
    private String satisfiedNote(SimulationResult after) {
        List<String> queues = after.queues().stream()
                .filter(leaf -> leaf.used().memoryMib() >= leaf.wanted().memoryMib()
                        && leaf.used().memoryMib() < entitled.of(leaf.queue()).memoryMib())
                .map(SimulationResult.Leaf::queue)
                .toList();
        return queues.isEmpty()
                ? ""
                : " " + QueueWords.list(queues)
                        + (queues.size() == 1
                                ? " then has all that it asks for, which is less than its share."
                                : " then have all that they ask for, which is less than their shares.");
    }

    /** Simulates a fix with slightly different jobs, and says how it fails if it does. */
    private Optional<String> failureWithOtherJobs(QueueCase fixed) {
        Resources step = new Resources(original.site().increment().memoryMib(), 0);
        List<QueueJob> reversed =
                new ArrayList<>(varied(fixed, job -> job.withExecutors(job.executor(), job.executors(), 0)));
        Collections.reverse(reversed);
        Map<String, List<QueueJob>> variants = new LinkedHashMap<>();

        variants.put("with twice as many executors", varied(fixed, job -> job.withExecutorCount(job.executors() * 2L)));
        variants.put(
                "with executors " + QueueWords.memory(step) + " larger",
                varied(fixed, job -> job.withExecutors(job.executor().plus(step), job.executors(), 0)));
        variants.put("with the jobs arriving in the opposite order", reversed);
        return variants.entrySet().stream()
                .flatMap(variant -> {
                    SimulationResult then = simulate(Remedy.none(fixed.withJobs(variant.getValue())));
                    return then.stable()
                            ? entitled.starved(then).stream()
                                    .map(leaf -> variant.getKey() + ", " + leaf.queue() + " would starve.")
                            : Stream.of(variant.getKey() + ", the queues would preempt each other for ever.");
                })
                .findFirst();
    }

    private static List<QueueJob> varied(QueueCase setup, UnaryOperator<QueueJob> change) {
        return setup.jobs().stream().map(change).toList();
    }
}
