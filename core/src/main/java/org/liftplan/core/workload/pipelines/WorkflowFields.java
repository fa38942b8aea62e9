package org.liftplan.core.workload.pipelines;

import com.google.common.base.CharMatcher;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What is kept of a job's Comment and WorkDir. Both are free text that may hold anything, so the rest is dropped. */
public final class WorkflowFields {
    private static final int LONGEST_RULE = 256;
    private static final char BEFORE_HASH = '#';
    private static final Pattern RULE = Pattern.compile("rule_[\\w-]+?(?:_wildcards_.*)?");
    private static final Pattern BARE_RULE = Pattern.compile("[A-Za-z_]\\w*");
    private static final CharMatcher SLASH = CharMatcher.is('/');
    private static final CharMatcher HEX = CharMatcher.inRange('0', '9').or(CharMatcher.inRange('a', 'f'));
    private static final Pattern CROMWELL_CALL = Pattern.compile("/([^/]+)/" + Task.UUID + "(?=/call-)");

    /** Many projects have a folder of such a name, so it is known by its parent's name too. */
    private static final Set<String> USUAL_NAMES = Set.of(
            "analysis",
            "code",
            "nextflow",
            "pipeline",
            "results",
            "run",
            "scratch",
            "scripts",
            "snakemake",
            "src",
            "tmp",
            "work",
            "workflow");

    /** Neighbouring jobs were mostly launched from one folder. */
    private String lastPath = "";

    private String lastFolder = "";

    /** The comment if it is Snakemake's, which names the rule and its wildcards. Its first versions wrote only the rule. */
    public static String rule(String name, String comment) {
        boolean snakemake = comment.length() <= LONGEST_RULE
                && (RULE.matcher(comment).matches()
                        || (name.length() == Task.UUID_LENGTH
                                && BARE_RULE.matcher(comment).matches()));
        return snakemake && Task.managerOf(name, comment) == Manager.SNAKEMAKE ? comment : "";
    }

    /** Whether a workflow manager names its jobs so. */
    public static boolean isWorkflowJob(String name) {
        return Task.managerOf(name, "") != null;
    }

    /** For a pipeline's job, the name of the folder that it was launched from, with a hash in place of the path. */
    public String launchFolder(String name, String rule, String workDir) {
        Manager manager = workDir.isEmpty() ? null : Task.managerOf(name, rule);
        if (manager == null) {
            return "";
        }
        if (manager == Manager.CROMWELL) {
            Matcher call = CROMWELL_CALL.matcher(workDir);
            return call.find() ? hashed(call.group(1), workDir.substring(0, call.end())) : "";
        }
        String whole = SLASH.trimTrailingFrom(workDir);
        String path = manager == Manager.NEXTFLOW ? withoutTask(whole) : whole;
        if (!path.equals(lastPath)) {
            lastPath = path;
            lastFolder = folderAt(path);
        }
        return lastFolder;
    }

    private static String folderAt(String path) {
        int slash = path.lastIndexOf('/');
        if (slash > 0 && USUAL_NAMES.contains(path.substring(slash + 1).toLowerCase(Locale.ROOT))) {
            slash = path.lastIndexOf('/', slash - 1);
        }
        return path.isEmpty() ? "" : hashed(path.substring(slash + 1), path);
    }

    /** Nextflow runs a task in work/xx/HASH, unless it was given another folder in place of work. */
    private static String withoutTask(String path) {
        int hash = path.lastIndexOf('/');
        int task = hash - "/xx".length();
        if (!path.startsWith("/", task) || !HEX.matchesAllOf(path.substring(task + 1, hash))) {
            return path;
        }
        int work = task - "/work".length();
        return path.substring(0, path.startsWith("/work", work) ? work : task);
    }

    /** A {@link #launchFolder} without its hash. */
    static String nameOf(String launchFolder) {
        return launchFolder.substring(0, Math.max(0, launchFolder.lastIndexOf(BEFORE_HASH)));
    }

    private static String hashed(String name, String path) {
        return name + BEFORE_HASH + Integer.toHexString(path.hashCode());
    }
}
