package org.liftplan.core.workload;

import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.liftplan.core.support.Lazy;
import org.liftplan.core.support.LruCache;
import org.liftplan.core.support.Notice;
import org.liftplan.core.support.SoftValue;
import org.liftplan.core.workload.columns.Column;
import org.liftplan.core.workload.columns.Columns;
import org.liftplan.core.workload.columns.Segment;
import org.liftplan.core.workload.columns.TextPool;
import org.liftplan.core.workload.merge.Merged;
import org.liftplan.core.workload.pipelines.NamePattern;
import org.liftplan.core.workload.yarn.YarnHistory;
import org.liftplan.core.workload.yarn.YarnMerge;

/**
 * A cluster's history, with each run once: its segments, less the records that others supersede. Columns are loaded
 * when first asked for, and a record is known by its row.
 */
public final class Workload {
    private final ZoneId zone;
    private final Columns columns;
    private final IntPredicate repeats;
    private final Supplier<YarnHistory> yarn;
    private final BooleanSupplier hasApplications;
    private final List<NamePattern> namePatterns;

    private final Supplier<Shapes> shapes = new Lazy<>(() -> new Shapes(this));
    private final Supplier<List<Notice>> notices = new Lazy<>(() -> noticesAmong(() -> YarnTally.of(yarn())));
    private final Supplier<Optional<HistoryDates>> dates = new Lazy<>(() -> HistoryDates.of(this, row -> false));
    private final Supplier<Optional<HistoryDates>> soundDates = new Lazy<>(() -> HistoryDates.of(this, neverClosed()));

    private final Map<Class<?>, Supplier<?>> derived = new ConcurrentHashMap<>();
    private final Map<Class<?>, LruCache<Object, SoftValue<Object>>> latest = new ConcurrentHashMap<>();

    private Workload(
            ZoneId zone,
            Columns columns,
            IntPredicate repeats,
            Supplier<YarnHistory> readYarn,
            BooleanSupplier hasApplications,
            List<NamePattern> namePatterns) {

        this.zone = zone;
        this.columns = columns;
        this.repeats = repeats;
        this.yarn = new Lazy<>(readYarn);
        this.hasApplications = hasApplications;
        this.namePatterns = namePatterns;
    }

    /** The segments are in the order of their import, and {@code zone} is the cluster's. */
    public static Workload of(List<Segment> segments, ZoneId zone) {
        Merged merged = new Merged(segments);
        boolean hasApplications = segments.stream().anyMatch(Segment::hasApplications);
        return new Workload(
                zone,
                new Columns(new WithDerivedColumns(merged, List.of(), zone), (column, texts) -> texts),
                merged::isRepeat,
                () -> YarnMerge.of(segments.stream().map(Segment::yarn).toList()),
                () -> hasApplications,
                List.of());
    }

    /** The same records, whose pipelines are also recognised by these patterns, in place of any others. */
    public Workload withNamePatterns(List<NamePattern> patterns) {
        if (patterns.equals(namePatterns)) {
            return this;
        }
        Segment derived = new WithDerivedColumns(columns, patterns, zone);
        return new Workload(
                zone,
                new Columns(derived, (column, texts) -> texts),
                repeats,
                yarn,
                hasApplications,
                List.copyOf(patterns));
    }

    /** The same records under other texts, which must keep their codes. */
    public Workload renamed(BiFunction<Column, TextPool, TextPool> texts, UnaryOperator<YarnHistory> applications) {
        Supplier<YarnHistory> renamed = new Lazy<>(() -> applications.apply(yarn()));
        return new Workload(
                zone,
                new Columns(columns, texts),
                repeats,
                renamed,
                () -> !renamed.get().applications().isEmpty(),
                namePatterns);
    }

    /** The zone of the cluster, in which days and months are counted. */
    public ZoneId zone() {
        return zone;
    }

    /** The number of records, those still running and never started included. */
    public int size() {
        return columns.size();
    }

    /** Whether there is any Slurm record. */
    public boolean hasRuns() {
        return !columns.isEmpty();
    }

    public boolean hasApplications() {
        return hasApplications.getAsBoolean();
    }

    /** One value for each record. Callers must not change the array. */
    public int[] values(Column column) {
        return columns.values(column);
    }

    public TextPool texts(Column column) {
        return columns.texts(column);
    }

    public String text(Column column, int row) {
        return columns.text(column, row);
    }

    /** Whether a record brought nothing new. Its position counts through all the segments, as they were read. */
    public boolean isRepeat(int position) {
        return repeats.test(position);
    }

    /** The YARN and Spark applications, and their cluster. Everything else here is about Slurm runs. */
    public YarnHistory yarn() {
        return yarn.get();
    }

    /** What a later layer works out from this history alone. There is one of each type, kept for as long as the history is. */
    public <T> T derived(Class<T> type, Function<Workload, T> work) {
        return type.cast(derived.computeIfAbsent(type, first -> new Lazy<>(() -> work.apply(this)))
                .get());
    }

    /**
     * The same for what also depends on a few settings, which most what-ifs leave as they were. The results for the last
     * few keys are kept, until memory runs short.
     */
    public <T> T derived(Class<T> type, Object key, Supplier<T> work) {
        return type.cast(latest.computeIfAbsent(type, first -> new LruCache<>(3))
                .get(key, SoftValue::new)
                .get(work::get));
    }

    /** How the site names the jobs of its own pipelines. */
    public List<NamePattern> namePatterns() {
        return namePatterns;
    }

    public Shapes shapes() {
        return shapes.get();
    }

    /** What the export lacks and what that does to an estimate, the weightiest first. */
    public List<Notice> notices() {
        return notices.get();
    }

    /** The same for an import, given the tally of the applications that it joins. */
    public List<Notice> noticesAmong(Supplier<YarnTally> merged) {
        return Notice.ranked(
                hasRuns() || yarn().isEmpty() ? Shortcomings.of(this) : List.of(),
                yarn().isEmpty() ? List.of() : YarnShortcomings.of(merged.get()));
    }

    /** A job's id as sacct prints it. */
    public String jobId(int row) {
        int number = values(Column.JOB_NUMBER)[row];
        int task = values(Column.ARRAY_TASK)[row];
        return (number == Column.UNKNOWN ? "" : Integer.toUnsignedString(number))
                + (task == Column.UNKNOWN ? "" : "_" + task)
                + text(Column.ID_SUFFIX, row);
    }

    /** Tells the records whose end Slurm missed. */
    public IntPredicate neverClosed() {
        return NeverClosed.in(this);
    }

    /** Empty where no finished run has dates. */
    public Optional<HistoryDates> dates() {
        return dates.get();
    }

    /** The same, without the records that were {@link #neverClosed never closed}. */
    public Optional<HistoryDates> datesOfSoundRecords() {
        return soundDates.get();
    }
}
