package org.liftplan.core.ingest.tables.mapping;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.liftplan.core.ingest.jobs.rows.Amounts;
import org.liftplan.core.ingest.jobs.rows.Cell;
import org.liftplan.core.ingest.mapping.ColumnMapping;
import org.liftplan.core.ingest.mapping.Meaning;

/** A guess at a table's columns from their values, for the user to confirm. No file is read with it until they do. */
final class MappingProposal {
    private static final Pattern ID = Pattern.compile("\\d+(_\\d+|_\\[.*|\\+\\d+)?(\\.\\w+)?\\+?");
    private static final Pattern STEP = Pattern.compile("\\S+\\.(batch|extern)|\\d[\\d_+]*\\.\\d+");
    private static final Pattern HOSTS = Pattern.compile("None assigned|[A-Za-z][\\w.-]*\\[\\d[\\d,-]*].*");
    private static final Pattern HOST = Pattern.compile("[A-Za-z][\\w.,-]*\\d[a-z]?");
    private static final Pattern NAME = Pattern.compile("[a-z][\\w.-]*");
    private static final Pattern SIZE = Pattern.compile("[\\d.]+[KMGT][cn]?|0[cn?]");

    private static final List<Meaning> DECISIVE = List.of(
            Meaning.SUBMIT,
            Meaning.START,
            Meaning.END,
            Meaning.RUN_TIME,
            Meaning.NODES,
            Meaning.CPUS,
            Meaning.RESOURCES);

    private final List<TableRow> rows;
    private final List<TableRow> jobs;
    private final List<TableRow> steps;
    private final List<ColumnLook> looks;
    private final IntPredicate open;
    private final String[] names;

    private MappingProposal(List<TableRow> rows, int width, IntPredicate open) {
        // A number such as 1.5 is a step's id only in a column that also holds the job's.
        int ids = IntStream.range(0, width)
                .filter(column -> holdsSteps(rows, column))
                .findFirst()
                .orElse(width);
        this.rows = rows;
        this.jobs = rows.stream().filter(row -> !isStepId(row.cell(ids))).toList();
        this.steps = rows.stream().filter(row -> isStepId(row.cell(ids))).toList();
        this.looks = ColumnLook.ofEach(rows, width);
        this.open = open;
        this.names = new String[width];
        Arrays.fill(names, "");
    }

    private static boolean holdsSteps(List<TableRow> rows, int column) {
        List<String> values = rows.stream().map(row -> row.cell(column)).toList();
        List<String> steps = values.stream().filter(MappingProposal::isStepId).toList();
        return TableRow.most(steps, id -> values.contains(id.substring(0, id.lastIndexOf('.'))))
                && steps.stream().anyMatch(id -> !id.matches("\\d{1,2}\\.\\d+"));
    }

    private static boolean isStepId(String value) {
        return STEP.matcher(value).matches();
    }

    static MappingProposal of(List<TableRow> rows, int width) {
        return of(rows, width, column -> true);
    }

    /** Only the {@code open} columns are guessed at. */
    static MappingProposal of(List<TableRow> rows, int width, IntPredicate open) {
        MappingProposal proposal = new MappingProposal(rows, width, open);
        proposal.nameAll();
        return proposal;
    }

    /** sacct's name for each column, or "" where the values suggest none. */
    List<String> fields() {
        return List.of(names);
    }

    /** Whether the values put a time, an amount or the user somewhere other than a mapping does. */
    boolean contradicts(ColumnMapping mapping) {
        int user = mapping.columnOf(Meaning.USER);
        return (user >= 0 && fills(steps, user) > 0.5)
                || DECISIVE.stream()
                        .anyMatch(meaning ->
                                mapping.hasAny(meaning) && columnOf(meaning) >= 0 && !hasAlike(mapping, meaning));
    }

    /** Whether the values leave no doubt of what a mapping takes for the times and amounts. Only AllocTRES shows which count is which. */
    boolean proves(ColumnMapping mapping) {
        return mapping.hasAny(Meaning.RESOURCES)
                && DECISIVE.stream().filter(mapping::hasAny).allMatch(meaning -> hasAlike(mapping, meaning));
    }

    private boolean hasAlike(ColumnMapping mapping, Meaning meaning) {
        int theirs = mapping.columnOf(meaning);
        int ours = columnOf(meaning);
        return (meaning == Meaning.RUN_TIME && names[theirs].startsWith("Elapsed"))
                || (ours >= 0 && TableRow.share(jobs, row -> row.cell(ours).equals(row.cell(theirs))) > 0.95);
    }

    private int columnOf(Meaning meaning) {
        return Headings.mapping("", fields()).columnOf(meaning);
    }

    private void nameAll() {
        List<Integer> times = free(column -> looks.get(column) == ColumnLook.TIME);
        times.sort(Comparator.comparingLong(this::earlierTimes));
        List<String> events = times.size() > 2
                ? List.of("End", "Start", "Submit")
                : times.size() == 2 ? List.of("End", "Start") : List.of("Start");
        for (int i = 0; i < Math.min(times.size(), events.size()); i++) {
            names[times.get(i == 2 ? 0 : times.size() - 1 - i)] = events.get(i);
        }
        nameFirst("State", column -> looks.get(column) == ColumnLook.STATE);
        List<Integer> lists = free(column -> looks.get(column) == ColumnLook.RESOURCES
                && share(jobs, column, value -> value.matches(".*cpu=\\d+(,.*)?")) > 0.5);
        if (!lists.isEmpty()) {
            // Steps have only what was allocated, and jobs that never started only what was requested.
            lists.sort(Comparator.comparingDouble(column -> fills(steps, column) - fills(jobs, column)));
            int last = lists.get(lists.size() - 1);
            names[last] = steps.isEmpty() || fills(steps, last) > 0 ? "AllocTRES" : "ReqTRES";
            lists.stream().filter(column -> names[column].isEmpty()).forEach(column -> names[column] = "ReqTRES");
        }
        nameListed("NNodes", "node=");
        nameListed("AllocCPUS", "cpu=");
        nameFirst("JobID", column -> share(steps, column, MappingProposal::isStepId) > 0.8);
        // Of several columns of different numbers, the ids are those that lie closest together.
        free(column -> mostly(rows, column, ID)
                        && rows.stream().map(row -> row.cell(column)).distinct().count() > 0.8 * rows.size())
                .stream()
                .min(Comparator.comparingDouble(this::spread))
                .ifPresent(ids -> nameFirst("JobID", ids::equals));
        nameRunTime();
        nameFirst(
                "TotalCPU",
                column -> looks.get(column) == ColumnLook.DURATION
                        && share(jobs, column, value -> value.contains(".")) > 0);
        nameFirst("ReqMem", column -> mostly(jobs, column, SIZE));
        nameFirst("NodeList", column -> share(jobs, column, HOSTS.asMatchPredicate()) > 0);
        nameFirst("JobName", column -> share(rows, column, "batch"::equals) > 0);
        // A cluster's name is the same in every row, and steps have no user.
        nameFirst("User", column -> mostly(jobs, column, NAME) && fills(steps, column) == 0 && varies(column));
        nameFirst("User", column -> mostly(jobs, column, NAME) && fills(steps, column) == 0);
        free(column -> mostly(rows, column, HOST)).stream()
                .max(Comparator.comparing(this::varies).thenComparing(Comparator.naturalOrder()))
                .ifPresent(host -> nameFirst("NodeList", column -> column == host));
        if (named("AllocTRES") < 0) {
            nameCounts();
        }
    }

    private double spread(int column) {
        DoubleSummaryStatistics numbers = jobs.stream()
                .mapToDouble(row -> row.amount(column))
                .filter(number -> number >= 0)
                .summaryStatistics();
        return looks.get(column) == ColumnLook.TIME
                ? Double.MAX_VALUE
                : numbers.getMax() / Math.max(1, numbers.getMin());
    }

    private boolean varies(int column) {
        return jobs.stream().map(row -> row.cell(column)).distinct().count() > 1;
    }

    /** The share of the rows in which a column is not blank. */
    private static double fills(List<TableRow> rows, int column) {
        return share(rows, column, value -> !value.isEmpty());
    }

    /** How many columns of times come before this one. */
    private long earlierTimes(int column) {
        return IntStream.range(0, names.length)
                .filter(other -> looks.get(other) == ColumnLook.TIME && isLater(column, other))
                .count();
    }

    private boolean isLater(int column, int other) {
        return jobs.stream()
                        .filter(row -> row.time(column) > 0 && row.time(other) > 0)
                        .mapToLong(row -> Long.signum(row.time(column) - row.time(other)))
                        .sum()
                > 0;
    }

    private void nameRunTime() {
        int start = named("Start");
        int end = named("End");
        if (end >= 0) {
            nameFirst("Elapsed", column -> agrees(row -> row.duration(column), span()));
            nameFirst("ElapsedRaw", column -> agrees(row -> Amounts.raw(Cell.of(row.cell(column))), span()));
        }
        List<Integer> durations = free(column -> looks.get(column) == ColumnLook.DURATION
                && share(jobs, column, value -> value.contains(".")) == 0
                && !seconds(column).isEmpty());
        durations.sort(Comparator.comparingDouble(column ->
                seconds(column).stream().mapToDouble(Double::doubleValue).sum()));
        boolean timed = columnOf(Meaning.RUN_TIME) >= 0 || columnOf(Meaning.SUBMIT) >= 0;
        // The run time is below both the limit and CPUTime, so of two round columns it is the lesser.
        durations.stream()
                .filter(column ->
                        !timed && !isLimit(column, end < 0 && durations.size() > 1 && column.equals(durations.get(0))))
                .findFirst()
                .ifPresent(column -> nameDuration(column, start, end));
        nameFirst("Timelimit", column -> durations.contains(column) && isLimit(column, false));
    }

    /** Two times that do not explain a duration are the submission and then the start, or the end if the run fits between. */
    private void nameDuration(int column, int earlier, int later) {
        ToDoubleFunction<TableRow> seconds = row -> row.duration(column);
        Optional<Integer> cpus = counts().dividing(seconds);
        if (later >= 0) {
            ToDoubleFunction<TableRow> span = span();
            List<TableRow> ran =
                    jobs.stream().filter(row -> span.applyAsDouble(row) > 0).toList();
            ToDoubleFunction<TableRow> runTime =
                    row -> row.duration(column) / cpus.map(row::amount).orElse(1.0);
            boolean fits = TableRow.share(ran, row -> span.applyAsDouble(row) >= runTime.applyAsDouble(row)) > 0.95;
            // CPUTime is a multiple of the time between the start and the end, and TotalCPU is a part of CPUTime.
            if (TableRow.share(ran, row -> row.duration(column) % span.applyAsDouble(row) == 0) > 0.8
                    || (TableRow.share(ran, row -> row.duration(column) > span.applyAsDouble(row)) > 0.05
                            && counts().isUsedIn(span, seconds))) {
                return;
            }
            names[earlier] = "Submit";
            names[later] = fits ? "End" : "Start";
        }
        names[column] = cpus.isPresent() ? "CPUTime" : "Elapsed";
        cpus.ifPresent(count -> names[count] = "AllocCPUS");
    }

    /** Steps have no limit of their own. Without steps, round values are limits unless they are {@code excused}. */
    private boolean isLimit(int column, boolean excused) {
        if (!steps.isEmpty()) {
            return fills(steps, column) == 0;
        }
        return share(jobs, column, value -> value.matches("UNLIMITED|Partition_Limit")) > 0
                || (!excused && !Durations.looksMeasured(seconds(column)));
    }

    private List<Double> seconds(int column) {
        return jobs.stream()
                .map(row -> row.duration(column))
                .filter(value -> value > 0)
                .toList();
    }

    /** AllocTRES tells which count is which. */
    private void nameListed(String name, String key) {
        int list = named("AllocTRES");
        nameFirst(
                name,
                column -> list >= 0
                        && TableRow.share(jobs, row -> (row.cell(list) + ",").contains(key + row.cell(column) + ","))
                                > 0.8);
    }

    private void nameCounts() {
        int elapsed = columnOf(Meaning.RUN_TIME);
        ToDoubleFunction<TableRow> runTime = elapsed >= 0 ? row -> row.amount(elapsed) : span();
        CountColumns all = counts();
        free(column -> true).stream()
                .flatMap(column -> all.multiplying(runTime, row -> row.amount(column)).stream())
                .findFirst()
                .ifPresent(cpus -> nameFirst("AllocCPUS", cpus::equals));
        Predicate<String> halfHours = value -> value.matches("[1-9]\\d{1,5}") && Integer.parseInt(value) % 30 == 0;
        nameFirst("TimelimitRaw", column -> share(jobs, column, halfHours) > 0.95);
        CountColumns rest = counts();
        rest.cpus().ifPresent(cpus -> nameFirst("AllocCPUS", cpus::equals));
        rest.nodes().ifPresent(nodes -> nameFirst("NNodes", nodes::equals));
    }

    /** Steps have nodes and CPUs too, but no priority or UID. */
    private CountColumns counts() {
        List<Integer> columns = free(column -> share(jobs, column, value -> value.matches("\\d{1,5}")) > 0.8
                && share(jobs, column, "0"::equals) < 0.5
                && (steps.isEmpty() || fills(steps, column) > 0.8));
        return new CountColumns(jobs, columns, named("NodeList"), named("User"));
    }

    private int named(String name) {
        return Arrays.asList(names).indexOf(name);
    }

    /** The seconds from the start to the end, or 0 where a row lacks either. */
    private ToDoubleFunction<TableRow> span() {
        int start = named("Start");
        int end = named("End");
        return row -> Math.min(start, end) >= 0 && row.time(start) > 0 ? (double) (row.time(end) - row.time(start)) : 0;
    }

    private boolean agrees(ToDoubleFunction<TableRow> one, ToDoubleFunction<TableRow> other) {
        // A limit agrees for the jobs that ran into it, but is longer for all the others.
        List<TableRow> ran =
                jobs.stream().filter(row -> other.applyAsDouble(row) > 0).toList();
        return TableRow.share(ran, row -> one.applyAsDouble(row) == other.applyAsDouble(row)) > 0.5
                && TableRow.share(ran, row -> one.applyAsDouble(row) > other.applyAsDouble(row)) < 0.1;
    }

    private void nameFirst(String name, IntPredicate fits) {
        if (named(name) < 0) {
            free(fits).stream().findFirst().ifPresent(column -> names[column] = name);
        }
    }

    private List<Integer> free(IntPredicate fits) {
        return IntStream.range(0, names.length)
                .filter(column -> names[column].isEmpty() && open.test(column))
                .filter(fits)
                .boxed()
                .collect(Collectors.toCollection(ArrayList::new));
    }

    private static boolean mostly(List<TableRow> rows, int column, Pattern pattern) {
        return share(rows, column, pattern.asMatchPredicate()) > 0.8;
    }

    private static double share(List<TableRow> rows, int column, Predicate<String> test) {
        return TableRow.share(rows, row -> test.test(row.cell(column)));
    }
}
