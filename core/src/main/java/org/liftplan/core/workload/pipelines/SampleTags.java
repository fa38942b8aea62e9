package org.liftplan.core.workload.pipelines;

import com.google.common.base.CharMatcher;
import com.google.common.base.Strings;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Tells which sample each of a project's tags belongs to. A step may also be tagged with a reference, or with part of a sample. */
final class SampleTags {
    private static final CharMatcher SEPARATOR = CharMatcher.anyOf("_-.");

    /** A file, a chromosome, or what Nextflow writes for a missing value. */
    private static final Pattern NO_SAMPLE = Pattern.compile(
            "(?i).*\\.(?:fa|fasta|fna|fai|dict|gtf|gff3?|bed|vcf|csv|tsv|txt|gz|tar|json|ya?ml|interval_list)"
                    + "|chr(?:\\d+|[XYM]|MT)(?:[_:]\\d+-\\d+)?|null");

    private static final Pattern TASK_NUMBER = Pattern.compile("[1-9]\\d{0,3}");

    private final Map<String, BitSet> stepsOfTag = new HashMap<>();
    private final Map<String, Integer> stepNumbers = new HashMap<>();

    /** Tags that are no sample themselves, though a file may be named after one. */
    private final Set<String> files = new HashSet<>();

    private final Manager manager;
    private final String pipeline;

    SampleTags(Manager manager, String pipeline) {
        this.manager = manager;
        this.pipeline = pipeline;
    }

    void add(String step, String tag) {
        BitSet steps = stepsOfTag.get(tag);
        if (steps == null) {
            if (tag.isEmpty() || files.contains(tag) || isTaskNumber(tag)) {
                return;
            }
            if (NO_SAMPLE.matcher(tag).matches()) {
                files.add(tag);
                return;
            }
            steps = new BitSet();
            stepsOfTag.put(tag, steps);
        }
        steps.set(stepNumbers.computeIfAbsent(step, first -> stepNumbers.size()));
    }

    /** Nextflow numbers the tasks that have no tag. nf-core tags every step that runs more than once. */
    private boolean isTaskNumber(String tag) {
        return manager == Manager.NEXTFLOW
                && (pipeline.isEmpty() ? TASK_NUMBER.matcher(tag).matches() : tag.equals("1"));
    }

    /** The sample of each tag that has one. */
    Map<String, String> samples() {
        addSamplesInPhrases();
        Map<String, String> samples = new HashMap<>();
        Map<String, BitSet> stepsOfSample = new HashMap<>();
        // A whole is shorter than its parts, so its own sample is known by the time that they ask for it.
        stepsOfTag.entrySet().stream()
                .sorted(Comparator.comparingInt(tag -> tag.getKey().length()))
                .forEachOrdered(tag -> {
                    String sample = samples.getOrDefault(wholeOf(tag.getKey(), tag.getValue()), tag.getKey());
                    samples.put(tag.getKey(), sample);
                    stepsOfSample.computeIfAbsent(sample, first -> new BitSet()).or(tag.getValue());
                });
        removeReferences(stepsOfSample.values());
        samples.values().retainAll(stepsOfSample.keySet());
        for (String file : files) {
            String sample = samples.get(wholeOf(file, new BitSet()));
            if (sample != null) {
                samples.put(file, sample);
            }
        }
        return samples;
    }

    /** Where each step has words of its own, as in "Trimming S1" and "Calling on S1", what follows them is a tag too. */
    private void addSamplesInPhrases() {
        Map<Integer, String> openings = new HashMap<>();
        stepsOfTag.forEach(
                (tag, steps) -> steps.stream().forEach(step -> openings.merge(step, tag, Strings::commonPrefix)));
        Map<String, Integer> phrases = new HashMap<>();
        stepsOfTag.forEach((tag, steps) -> {
            String opening = openings.getOrDefault(steps.nextSetBit(0), tag);
            int cut = SEPARATOR.lastIndexIn(opening) + 1;
            if (cut > 0 && !opening.equals(tag)) {
                phrases.merge(tag.substring(cut), 1, Integer::sum);
            }
        });
        phrases.forEach((rest, count) -> {
            if (count > 1
                    && !TASK_NUMBER.matcher(rest).matches()
                    && !NO_SAMPLE.matcher(rest).matches()) {
                stepsOfTag.putIfAbsent(rest, new BitSet());
            }
        });
    }

    /** References, regions and contrasts have a few steps to themselves, while samples share many or pass through the most. */
    private static void removeReferences(Collection<BitSet> candidates) {
        BitSet seen = new BitSet();
        BitSet shared = new BitSet();
        candidates.forEach(steps -> steps.stream().forEach(step -> (seen.get(step) ? shared : seen).set(step)));
        int most = candidates.stream().mapToInt(BitSet::cardinality).max().orElse(0);
        int mostOfSeveral = candidates.stream()
                .filter(shared::intersects)
                .mapToInt(BitSet::cardinality)
                .max()
                .orElse(0);
        BitSet ofSamples = new BitSet();
        candidates.stream()
                .filter(steps -> steps.intersects(shared) && 2 * steps.cardinality() >= mostOfSeveral)
                .forEach(ofSamples::or);
        candidates.removeIf(steps -> steps.cardinality() < most && !steps.intersects(ofSamples));
    }

    /**
     * S1-L001 is a part of S1, unless a step worked on both, as it does on two samples. T1_vs_N1, a tumour compared with
     * its normal tissue, is a part of T1. Otherwise a tag is its own whole.
     */
    private String wholeOf(String tag, BitSet steps) {
        int versus = tag.indexOf("_vs_");
        if (versus > 0 && stepsOfTag.containsKey(tag.substring(0, versus))) {
            return tag.substring(0, versus);
        }
        for (int length = tag.length() - 2; length > 0; length--) {
            for (int cut : new int[] {length, tag.length() - length - 1}) {
                if (SEPARATOR.matches(tag.charAt(cut))) {
                    String whole = cut == length ? tag.substring(0, cut) : tag.substring(cut + 1);
                    BitSet others = stepsOfTag.get(whole);
                    if (others != null && !others.intersects(steps)) {
                        return whole;
                    }
                }
            }
        }
        return tag;
    }
}
