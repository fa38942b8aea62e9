package org.liftplan.core.workload.pipelines;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.workload.columns.Column;
import org.liftplan.core.workload.columns.DerivedColumn;
import org.liftplan.core.workload.columns.Segment;
import org.liftplan.core.workload.columns.TextPool;

/** Works out each job's pipeline, step, run and sample. They depend on the jobs around it, so they are never stored. */
public final class PipelineColumns {
    /** Where jobs carry no id of their run, so long without any of them queued or running begins another. */
    private static final long SILENCE_SECONDS = 12 * 3600;

    private static final int SHORT_ID = 8;

    /** nf-core's template, which others use too, names a workflow ORGANISATION_PIPELINE:PIPELINE. */
    private static final Pattern TEMPLATE = Pattern.compile("([A-Z\\d]+)_([A-Z\\d]+)_\\2_");

    private final ZoneId zone;
    private final List<NamePattern> patterns;
    private final TextPool nameTexts;
    private final TextPool ruleTexts;
    private final TextPool folderTexts;
    private final int[] names;
    private final int[] rules;
    private final int[] arrayTasks;
    private final int[] submits;
    private final int[] starts;
    private final int[] ends;
    private final int[] managers;
    private final DerivedColumn.Builder pipelines;
    private final DerivedColumn.Builder steps;
    private final DerivedColumn.Builder runs;
    private final DerivedColumn.Builder samples;
    /** Each job's step and tag, as one copy of each distinct text. Millions of whole tasks would fill the memory. */
    private final String[] stepOfRow;

    private final String[] tagOfRow;
    private final Map<String, Integer> runsOfLabel = new HashMap<>();

    /** A resumed run repeats only some steps, so the samples are told from all the runs of a project. */
    private final Map<Origin, Map<String, String>> samplesOfProject = new HashMap<>();

    /** What the jobs of one run have in common. */
    private record Origin(Manager manager, String pipeline, String launch, int user, int folder) {
        /** What the runs of a project have in common. */
        Origin project() {
            return new Origin(manager, pipeline, "", user, folder);
        }

        boolean namesAProject() {
            return folder != 0 || (manager == Manager.NEXTFLOW && !pipeline.isEmpty());
        }
    }

    private PipelineColumns(Segment records, List<NamePattern> patterns, ZoneId zone) {
        this.zone = zone;
        this.patterns = patterns;
        nameTexts = records.texts(Column.NAME);
        ruleTexts = records.texts(Column.WORKFLOW_RULE);
        folderTexts = records.texts(Column.LAUNCH_FOLDER);
        names = records.values(Column.NAME);
        rules = records.values(Column.WORKFLOW_RULE);
        arrayTasks = records.values(Column.ARRAY_TASK);
        submits = records.values(Column.SUBMIT);
        starts = records.values(Column.START);
        ends = records.values(Column.END);
        stepOfRow = new String[names.length];
        tagOfRow = new String[names.length];
        managers = new int[names.length];
        Arrays.fill(managers, Column.UNKNOWN);
        pipelines = new DerivedColumn.Builder(names.length);
        steps = new DerivedColumn.Builder(names.length);
        runs = new DerivedColumn.Builder(names.length);
        samples = new DerivedColumn.Builder(names.length);
    }

    /** The first of the user's patterns that fits a name comes before what a workflow manager's name tells. */
    public static Map<Column, DerivedColumn> of(Segment records, List<NamePattern> patterns, ZoneId zone) {
        PipelineColumns columns = new PipelineColumns(records, patterns, zone);
        columns.byOrigin(records.values(Column.USER), records.values(Column.LAUNCH_FOLDER))
                .forEach((origin, jobs) -> columns.addRuns(
                        origin,
                        jobs.build()
                                .sorted()
                                .mapToInt(job -> (int) (job & Integer.MAX_VALUE))
                                .toArray()));
        return Map.of(
                Column.WORKFLOW_MANAGER, DerivedColumn.ofNumbers(columns.managers),
                Column.PIPELINE, columns.pipelines.build(),
                Column.STEP, columns.steps.build(),
                Column.RUN, columns.runs.build(),
                Column.SAMPLE, columns.samples.build());
    }

    /** What a Snakemake job recurs as, since its name is only the id of its run. It is empty for any other job. */
    public static Optional<String> snakemakeRule(String name, String rule) {
        return Optional.ofNullable(Task.endsInUuid(name) ? Task.of(name, rule) : null)
                .filter(task -> task.manager() == Manager.SNAKEMAKE)
                .map(task -> task.step().isEmpty() ? "(Snakemake)" : task.step());
    }

    /** Each row is packed below its time. */
    private Map<Origin, LongStream.Builder> byOrigin(int[] users, int[] folders) {
        Map<Origin, LongStream.Builder> jobs = new LinkedHashMap<>();
        Map<Origin, SampleTags> tags = new HashMap<>();
        Map<String, String> texts = new HashMap<>();
        Origin last = null;
        LongStream.Builder ofOrigin = LongStream.builder();
        SampleTags ofProject = null;
        for (int row = 0; row < names.length; row++) {
            Task task = task(row);
            if (task == null) {
                continue;
            }
            int folder = task.manager() == Manager.OWN ? 0 : folders[row];
            // Cromwell gives each subworkflow an id, while its folder is that of the whole run.
            String launch = task.manager() == Manager.CROMWELL && folder != 0 ? "" : task.launch();
            Origin origin = new Origin(task.manager(), task.pipeline(), launch, users[row], folder);
            if (!origin.equals(last)) {
                last = origin;
                ofOrigin = jobs.computeIfAbsent(origin, first -> LongStream.builder());
                ofProject = origin.namesAProject()
                        ? tags.computeIfAbsent(
                                origin.project(), first -> new SampleTags(origin.manager(), origin.pipeline()))
                        : null;
            }
            ofOrigin.add(arrival(row) << 31 | row);
            stepOfRow[row] = texts.computeIfAbsent(task.step(), first -> first);
            tagOfRow[row] = texts.computeIfAbsent(task.tag(), first -> first);
            if (ofProject != null) {
                ofProject.add(stepOfRow[row], tagOfRow[row]);
            }
        }
        tags.forEach((project, all) -> samplesOfProject.put(project, all.samples()));
        return jobs;
    }

    private @Nullable Task task(int row) {
        String name = nameTexts.text(names[row]);
        for (NamePattern pattern : patterns) {
            Task task = pattern.read(name);
            if (task != null) {
                return task;
            }
        }
        return Task.of(name, rules[row] == 0 ? "" : ruleTexts.text(rules[row]));
    }

    private long arrival(int row) {
        return Column.time(submits[row] == Column.UNKNOWN ? starts[row] : submits[row]);
    }

    /** The rows are in order of arrival, after those without dates. */
    private void addRuns(Origin origin, int[] rows) {
        boolean hasId = !origin.launch().isEmpty() || origin.manager() == Manager.CROMWELL;
        int first = 0;
        long busyUntil = Column.UNKNOWN;
        for (int i = 0; i < rows.length; i++) {
            if (!hasId && busyUntil != Column.UNKNOWN && arrival(rows[i]) > busyUntil + SILENCE_SECONDS) {
                addRun(origin, Arrays.copyOfRange(rows, first, i));
                first = i;
            }
            busyUntil = Math.max(busyUntil, Math.max(arrival(rows[i]), Column.time(ends[rows[i]])));
        }
        addRun(origin, Arrays.copyOfRange(rows, first, rows.length));
    }

    private void addRun(Origin origin, int[] rows) {

        String folder = WorkflowFields.nameOf(folderTexts.text(origin.folder()));
        List<String> template =
                origin.pipeline().isEmpty() && origin.manager() == Manager.NEXTFLOW ? template(rows) : List.of();
        String pipeline = firstGiven(
                origin.pipeline(),
                String.join("/", template).toLowerCase(Locale.ROOT),
                folder,
                origin.manager().title());
        String id = origin.manager() == Manager.OWN || origin.launch().isEmpty()
                ? origin.launch()
                : origin.launch().substring(0, SHORT_ID);
        String run = label(pipeline, rows, firstGiven(id, folder.equals(pipeline) ? "" : folder));
        boolean own = origin.manager() == Manager.OWN;
        Map<String, String> sampleOfTag = own ? Map.of() : samplesOf(origin, rows);
        int pipelineCode = pipelines.codeOf(pipeline);
        int runCode = runs.codeOf(run);
        Map<String, Integer> stepCodes = new HashMap<>();
        Function<String, Integer> newStep = step -> steps.codeOf(without(template, step));
        for (int row : rows) {
            String tag = tagOfRow[row];
            managers[row] = origin.manager().code();
            pipelines.set(row, pipelineCode);
            runs.set(row, runCode);
            steps.set(row, stepCodes.computeIfAbsent(stepOfRow[row], newStep));
            // All the tasks of a workflow manager's array have the name of the first.
            samples.set(row, own ? tag : arrayTasks[row] == Column.UNKNOWN ? sampleOfTag.getOrDefault(tag, "") : "");
        }
    }

    /** Without a folder or a pipeline's name, one run is all that is known to belong together. */
    private Map<String, String> samplesOf(Origin origin, int[] run) {
        return Objects.requireNonNullElseGet(samplesOfProject.get(origin.project()), () -> {
            SampleTags tags = new SampleTags(origin.manager(), origin.pipeline());
            Arrays.stream(run).forEach(row -> tags.add(stepOfRow[row], tagOfRow[row]));
            return tags.samples();
        });
    }

    /** The organisation and the pipeline with which every step of a run begins, or nothing. ALIGN_STAR_STAR_ALIGN only looks so. */
    private List<String> template(int[] run) {
        List<String> distinct =
                Arrays.stream(run).mapToObj(row -> stepOfRow[row]).distinct().toList();
        return distinct.stream()
                .map(TEMPLATE::matcher)
                .filter(Matcher::lookingAt)
                .findFirst()
                .map(found -> List.of(found.group(1), found.group(2)))
                .filter(words -> distinct.stream().allMatch(step -> step.startsWith(String.join("_", words) + "_")))
                .orElse(List.of());
    }

    private static String without(List<String> template, String step) {
        return template.isEmpty()
                ? step
                : Task.without(template.get(1), Task.without(String.join("_", template), step));
    }

    /** Such as "nf-core/sarek 2025-03-04 batch7", with a number after it where another run would read the same. */
    private String label(String pipeline, int[] rows, String detail) {
        String day = Arrays.stream(rows)
                .mapToLong(this::arrival)
                .filter(time -> time != Column.UNKNOWN)
                .mapToObj(time -> " " + LocalDate.ofInstant(Instant.ofEpochSecond(time), zone))
                .findFirst()
                .orElse("");
        String label = pipeline + day + (detail.isEmpty() ? "" : " " + detail);
        int count = runsOfLabel.merge(label, 1, Integer::sum);
        return count == 1 ? label : label + " (" + count + ")";
    }

    private static String firstGiven(String... texts) {
        return Arrays.stream(texts).filter(text -> !text.isEmpty()).findFirst().orElse("");
    }
}
