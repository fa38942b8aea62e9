package org.liftplan.core.estimate;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.liftplan.core.estimate.charges.VmCharges;
import org.liftplan.core.estimate.placement.VmIntervals;
import org.liftplan.core.support.Lazy;
import org.liftplan.core.support.Numbering;
import org.liftplan.core.support.Percentiles;
import org.liftplan.core.workload.Grouping;
import org.liftplan.core.workload.RunList;
import org.liftplan.core.workload.Workload;
import org.liftplan.core.workload.columns.Column;
import org.liftplan.core.workload.columns.Phase;

/**
 * The priced jobs of a pipeline, or of one of its steps, runs or samples. Amounts are the jobs' own, for their own period,
 * without shared costs and discounts. Lists have the dearest first.
 */
public final class PipelineCost {
    private final Prices prices;
    private final Grouping level;
    private final int[] rows;
    private final double usd;
    private final Supplier<List<int[]>> ofSamples = new Lazy<>(this::groupSamples);

    /**
     * What a sample costs, with its failed attempts.
     *
     * @param counted the samples behind the figures: those that finished, and whose jobs all have a price
     */
    public record SampleCost(int counted, double p10Usd, double medianUsd, double p90Usd) {}

    /** What all the parts of an estimate's pipelines share. {@code partial} marks the samples whose cost is not all there. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record Prices(EstimateContext context, PipelineSamples samples, BitSet partial, double[] usdByRow) {
        double usd(int row) {
            return usdByRow[row];
        }

        double usd(int[] rows) {
            double usd = 0;
            for (int row : rows) {
                usd += usdByRow[row];
            }
            return usd;
        }
    }

    private PipelineCost(Prices prices, Grouping level, int[] rows) {
        this.prices = prices;
        this.level = level;
        this.rows = rows;
        usd = prices.usd(rows);
    }

    static List<PipelineCost> of(EstimateContext context) {
        PipelineSamples samples = PipelineSamples.of(context.workload());
        int[] pipelines = context.workload().values(Column.PIPELINE);
        int[] phases = context.workload().values(Column.PHASE);
        BitSet partial = samples.unfinished();
        BitSet priced = context.placed().pricedRows();
        for (int row = 0; row < phases.length; row++) {
            if (samples.of(row) != PipelineSamples.NONE
                    && phases[row] != Phase.NEVER_STARTED.code()
                    && (phases[row] == Phase.RUNNING.code()
                            || !priced.get(row)
                            || context.scope().share(row) < 1)) {
                partial.set(samples.of(row));
            }
        }
        VmIntervals intervals = context.intervals();
        double[] usd = new double[phases.length];
        int[] rows = new int[intervals.size()];
        int count = 0;
        for (int i = 0; i < intervals.size(); i++) {
            int row = intervals.row(i);
            if (pipelines[row] != 0) {
                usd[row] = VmCharges.usd(intervals, i);
                rows[count++] = row;
            }
        }
        return parts(
                new Prices(context, samples, partial, usd), Grouping.PIPELINE, Arrays.copyOf(rows, count), pipelines);
    }

    /** Its parts by {@link Grouping#STEP}, {@link Grouping#RUN} or {@link Grouping#SAMPLE}, which add up to it. */
    public List<PipelineCost> by(Grouping part) {
        return parts(
                prices,
                part,
                rows,
                part == Grouping.SAMPLE ? prices.samples().byRow() : workload().values(part.column()));
    }

    public String name() {
        return first(level);
    }

    /** The pipeline, or the run, of its first job. */
    public String first(Grouping grouping) {
        return grouping.groupOf(workload().text(grouping.column(), rows[0]));
    }

    public double usd() {
        return usd;
    }

    public int jobs() {
        return rows.length;
    }

    public int runs() {
        return grouped(rows, workload().values(Column.RUN)).size();
    }

    public int samples() {
        return ofSamples.get().size();
    }

    /** Empty where no sample can be counted. A job that works on several samples, or on none, adds to no sample's cost. */
    public Optional<SampleCost> perSample() {
        double[] costs = ofSamples.get().stream()
                .filter(own -> !prices.partial().get(prices.samples().of(own[0])))
                .mapToDouble(prices::usd)
                .toArray();
        if (costs.length == 0) {
            return Optional.empty();
        }
        Percentiles usds = new Percentiles(costs);
        return Optional.of(new SampleCost(costs.length, usds.at(10), usds.at(50), usds.at(90)));
    }

    /** What its jobs asked for and used. It means most for a step, whose jobs are alike. */
    public StepUse use() {
        return StepUse.of(workload(), rows);
    }

    public RunList list() {
        BitSet listed = new BitSet();
        Arrays.stream(rows).forEach(listed::set);
        return RunList.of(workload(), listed).sortedBy(prices::usd, true);
    }

    private Workload workload() {
        return prices.context().workload();
    }

    private List<int[]> groupSamples() {
        return grouped(rows, prices.samples().byRow()).stream()
                .filter(own -> prices.samples().of(own[0]) != PipelineSamples.NONE)
                .toList();
    }

    private static List<PipelineCost> parts(Prices prices, Grouping level, int[] rows, int[] keys) {
        return grouped(rows, keys).stream()
                .map(own -> new PipelineCost(prices, level, own))
                .sorted(Comparator.comparingDouble(PipelineCost::usd)
                        .reversed()
                        .thenComparingInt(part -> keys[part.rows[0]]))
                .toList();
    }

    /** The rows that have each key, in their order. */
    private static List<int[]> grouped(int[] rows, int[] keys) {
        Numbering numbering = new Numbering();
        int[] groupOf = new int[rows.length];
        for (int i = 0; i < rows.length; i++) {
            groupOf[i] =
                    i > 0 && keys[rows[i]] == keys[rows[i - 1]] ? groupOf[i - 1] : numbering.numberOf(keys[rows[i]], 0);
        }
        int[] sizes = new int[numbering.size()];
        for (int group : groupOf) {
            sizes[group]++;
        }
        List<int[]> groups = Arrays.stream(sizes).mapToObj(int[]::new).toList();
        for (int i = rows.length - 1; i >= 0; i--) {
            groups.get(groupOf[i])[--sizes[groupOf[i]]] = rows[i];
        }
        return groups;
    }
}
