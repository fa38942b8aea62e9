package org.liftplan.core.workload.pipelines;

import java.util.HexFormat;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What one job's name and rule tell of its place in a pipeline. A text is empty where they do not tell.
 *
 * @param launch the id that the jobs of one run share
 * @param tag what the step worked on, which is usually a sample
 */
record Task(Manager manager, String pipeline, String step, String launch, String tag) {
    static final String UUID = "\\p{XDigit}{8}(?:-\\p{XDigit}{4}){3}-\\p{XDigit}{12}";
    static final int UUID_LENGTH = 36;

    private static final String NEXTFLOW = "nf-";
    private static final String NF_CORE = "NFCORE_";
    private static final Pattern CROMWELL = Pattern.compile("cromwell_(\\p{XDigit}{8})_(.+)");
    private static final Pattern SNAKEJOB = Pattern.compile("snakejob\\.(.+)\\.[\\p{XDigit}-]+\\.sh");

    private static final String RULE = "rule_";
    private static final String WILDCARDS = "_wildcards_";

    /** By their codes, the letters, digits and underscore of ASCII. */
    private static final boolean[] IN_WORD = new boolean[128];

    static {
        for (char letter = 0; letter < IN_WORD.length; letter++) {
            IN_WORD[letter] = letter == '_' || Character.isLetterOrDigit(letter);
        }
    }

    /** Null for a job that no workflow manager submitted. {@code rule} is what {@link WorkflowFields#rule} kept. */
    static @Nullable Task of(String name, String rule) {
        if (name.startsWith(NEXTFLOW)) {
            return ofNextflow(name);
        }
        if (name.startsWith("cromwell_")) {
            Matcher call = CROMWELL.matcher(name);
            return call.matches() ? new Task(Manager.CROMWELL, "", call.group(2), call.group(1), "") : null;
        }
        if (name.startsWith("snakejob.")) {
            Matcher job = SNAKEJOB.matcher(name);
            return job.matches() ? new Task(Manager.SNAKEMAKE, "", job.group(1), "", "") : null;
        }
        // Many tools end a name with a UUID, so one with a prefix is Snakemake's only if it has a rule.
        boolean launchId = endsInUuid(name) && (name.length() == UUID_LENGTH || !rule.isEmpty());
        if (!launchId && !rule.contains(WILDCARDS)) {
            return null;
        }
        int from = rule.startsWith(RULE) ? RULE.length() : 0;
        int wildcards = rule.indexOf(WILDCARDS, from);
        return new Task(
                Manager.SNAKEMAKE,
                "",
                rule.substring(from, wildcards < 0 ? rule.length() : wildcards),
                launchId ? name.substring(name.length() - UUID_LENGTH) : "",
                wildcards < 0 ? "" : rule.substring(wildcards + WILDCARDS.length()));
    }

    /** Whether a name is a UUID, or ends in one after an underscore or a hyphen. */
    static boolean endsInUuid(String name) {
        int from = name.length() - UUID_LENGTH;
        if (from < 0 || (from > 0 && name.charAt(from - 1) != '_' && name.charAt(from - 1) != '-')) {
            return false;
        }
        for (int at = 0; at < UUID_LENGTH; at++) {
            char letter = name.charAt(from + at);
            boolean hyphen = at == 8 || at == 13 || at == 18 || at == 23;
            if (hyphen ? letter != '-' : !HexFormat.isHexDigit(letter)) {
                return false;
            }
        }
        return true;
    }

    /** The manager of the task that {@link #of} gives, or null. */
    static @Nullable Manager managerOf(String name, String rule) {
        if (name.startsWith(NEXTFLOW)) {
            return endOfNextflowStep(name) < 0 ? null : Manager.NEXTFLOW;
        }
        Task task = of(name, rule);
        return task == null ? null : task.manager();
    }

    /**
     * Where the word after "nf-" ends, or -1 if it is no word. Most of a large history may be Nextflow's, and a regular
     * expression would add half to the time of its import.
     */
    private static int endOfNextflowStep(String name) {
        int bracket = name.indexOf('(');
        int end = bracket < 0 ? name.length() : bracket - 1;
        for (int at = NEXTFLOW.length(); at < end; at++) {
            if (name.charAt(at) >= IN_WORD.length || !IN_WORD[name.charAt(at)]) {
                return -1;
            }
        }
        return end > NEXTFLOW.length() ? end : -1;
    }

    private static @Nullable Task ofNextflow(String name) {
        int end = endOfNextflowStep(name);
        if (end < 0) {
            return null;
        }
        String step = name.substring(NEXTFLOW.length(), end);
        // A long name is cut, and its tag is then not whole.
        String tag = end < name.length() && name.endsWith(")") ? name.substring(end + 2, name.length() - 1) : "";
        int afterPipeline = step.startsWith(NF_CORE) ? step.indexOf('_', NF_CORE.length() + 1) : -1;
        if (afterPipeline < 0) {
            return new Task(Manager.NEXTFLOW, "", step, "", tag);
        }
        String pipeline = step.substring(NF_CORE.length(), afterPipeline);
        return new Task(
                Manager.NEXTFLOW,
                "nf-core/" + pipeline.toLowerCase(Locale.ROOT),
                without(pipeline, step.substring(afterPipeline + 1)),
                "",
                tag);
    }

    /** A step's name without the workflow that it may begin with. */
    static String without(String workflow, String step) {
        return step.startsWith(workflow) && step.startsWith("_", workflow.length())
                ? step.substring(workflow.length() + 1)
                : step;
    }
}
