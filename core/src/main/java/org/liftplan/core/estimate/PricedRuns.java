package org.liftplan.core.estimate;

import com.google.common.base.Suppliers;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.liftplan.core.estimate.charges.Charge;
import org.liftplan.core.estimate.charges.Line;
import org.liftplan.core.estimate.charges.VmCharges;
import org.liftplan.core.estimate.demand.Holding;
import org.liftplan.core.estimate.demand.Rentals;
import org.liftplan.core.estimate.demand.Timeline;
import org.liftplan.core.estimate.mapping.Vm;
import org.liftplan.core.estimate.placement.PoolName;
import org.liftplan.core.estimate.placement.PoolReport;
import org.liftplan.core.estimate.placement.VmIntervals;
import org.liftplan.core.task.Progress;
import org.liftplan.core.workload.Grouping;
import org.liftplan.core.workload.Run;
import org.liftplan.core.workload.RunList;
import org.liftplan.core.workload.Shapes;
import org.liftplan.core.workload.Span;
import org.liftplan.core.workload.columns.TextPool;

/**
 * The runs that have a price. The rentals are the kinds of VM. The costs of single runs and machines are those of the
 * runs' own period, without {@link #scale}. Lists of runs have the dearest first.
 */
public final class PricedRuns implements WorkCost {

    private final EstimateContext context;

    PricedRuns(EstimateContext context) {
        this.context = context;
    }

    public Run run(int piece) {
        return Run.at(context.workload(), intervals().row(piece));
    }

    /** Their rows in the workload. */
    public IntStream rows() {
        return context.pricedRows();
    }

    public Vm vm(int piece) {
        return intervals().vm(piece);
    }

    /** What a run costs, without shared costs. */
    public double pieceUsd(int piece) {
        return VmCharges.usd(intervals(), piece);
    }

    /** The hours that a line bills for a run. In a pool, a run has the hours of its part of the nodes. */
    public double hours(int piece, Line line) {
        return VmCharges.hours(intervals(), piece, line);
    }

    /** The names by which the scenario can give pools their nodes. */
    public List<PoolName> poolNames() {
        return List.copyOf(context.placed().poolNames());
    }

    /** One for each kind of VM, the dearest first. Of shared costs, only pools are in them. */
    public List<NodeSet> nodeSets() {
        VmIntervals summary = context.summary();
        List<Vm> vms = summary.vms();
        long[] runs = new long[vms.size()];
        double[] hours = new double[vms.size()];
        double[] scratchHours = new double[vms.size()];
        double[] usd = new double[vms.size()];
        for (int i = 0; i < summary.size(); i++) {
            int vm = summary.vmIndex(i);
            runs[vm] += summary.runs(i);
            scratchHours[vm] += VmCharges.hours(summary, i, Line.SCRATCH);
            if (summary.pool(i) < 0) {
                hours[vm] += summary.seconds(i) * summary.count(i) * summary.runs(i) / 3600;
                usd[vm] += VmCharges.usd(summary, i);
            } else {
                usd[vm] += VmCharges.usd(summary, i, Line.SCRATCH);
            }
        }
        for (PoolReport pool : context.placed().pools()) {
            int vm = vms.indexOf(pool.machine().vm());
            hours[vm] += pool.nodeHours();
            usd[vm] += pool.usd();
        }
        Supplier<Map<Vm, Integer>> peaks = Suppliers.memoize(this::peaks);
        return IntStream.range(0, vms.size())
                .filter(vm -> runs[vm] > 0)
                .mapToObj(vm -> new NodeSet(vms.get(vm), runs[vm], hours[vm], scratchHours[vm], usd[vm], peaks))
                .sorted(Comparator.comparingDouble(NodeSet::usd).reversed())
                .toList();
    }

    /** The job shapes, the dearest first and those without a price last. */
    public List<ShapeCost> byShape() {
        return ShapeTable.of(context);
    }

    /** The pipelines that have priced jobs, the dearest first. */
    public List<PipelineCost> pipelines() {
        return PipelineCost.of(context);
    }

    /** Empty unless the scenario learns memory from earlier runs. */
    public List<LearntRequest> learntRequests() {
        return LearntRequest.of(context);
    }

    /** How many runs outgrow the memory that was learnt for them. */
    public long killedRuns() {
        return context.pricedRows().filter(context.shapes()::isKilled).count();
    }

    /** The mean time from a run's arrival to its end, with waiting, start-up and reruns; 0 without runs. */
    public double meanTurnaroundSeconds() {
        VmIntervals summary = context.summary();
        double seconds = 0;
        for (int i = 0; i < summary.size(); i++) {
            double wait = (double) (summary.start(i) - context.scope().arrival(summary.row(i)));
            seconds += summary.runs(i) * (wait + summary.seconds(i));
        }
        return seconds / Math.max(1, size());
    }

    /** What each of the scenario's rules catches, in their order. */
    public List<RuleCost> byRule() {
        return RuleCost.of(context);
    }

    /** Empty where each job has its own VMs. */
    public List<PoolReport> pools() {
        return Collections.unmodifiableList(context.placed().pools());
    }

    /** Empty where no step measured any. */
    public Optional<MeasuredIo> measuredIo() {
        return MeasuredIo.of(context);
    }

    public Explanation explain(int row) {
        return Explanation.of(context, row);
    }

    /** The money in failed jobs and unused requests, scaled as the total is. It places the runs a second time. */
    public Waste waste(Progress progress) {
        return Waste.of(context, progress);
    }

    public RunList all() {
        return where(interval -> true);
    }

    /** Those that {@link #waste} counts as failed. */
    public RunList failed() {
        return where(Waste.failures(context));
    }

    public RunList on(Vm vm) {
        return where(interval -> intervals().vm(interval).equals(vm));
    }

    /** Those of one row of {@link #byShape}. */
    public RunList ofShape(ShapeCost shape) {
        Shapes shapes = context.workload().shapes();
        return where(interval -> {
            int row = intervals().row(interval);
            return shapes.get(shapes.indexOf(row)).equals(shape.shape())
                    && context.rules().numberFor(row) == shape.ruleNumber();
        });
    }

    /** Those that add to one of the groups of {@link Estimate#by}. */
    public RunList inGroup(Grouping grouping, String name) {
        return where(addsTo(grouping, name, context.months()));
    }

    /** What the run in a row of the workload costs, without shared costs; NaN if it is unpriced or left out. */
    public double usd(int row) {
        int interval = intervals().ofRow(row);
        return interval < 0 ? Double.NaN : VmCharges.usd(intervals(), interval);
    }

    /** The name of the machine of the run in a row of the workload; empty if it is unpriced or left out. */
    public String machine(int row) {
        int interval = intervals().ofRow(row);
        return interval < 0 ? "" : intervals().vm(interval).name();
    }

    @Override
    public int size() {
        return context.pricedRuns();
    }

    @Override
    public List<Charge> charges() {
        return context.runCharges().stream()
                .map(charge -> charge.times(scale()))
                .toList();
    }

    @Override
    public List<Charge> charges(int rental, double[] hours) {
        return VmCharges.charges(context.summary().vms().get(rental), hours);
    }

    @Override
    public double scale() {
        return context.periods().runScale();
    }

    @Override
    public boolean isMoved() {
        return context.periods().movesRuns();
    }

    @Override
    public long start(int piece) {
        return intervals().start(piece);
    }

    @Override
    public double seconds(int piece) {
        return intervals().seconds(piece);
    }

    @Override
    public int rental(int piece) {
        return intervals().vmIndex(piece);
    }

    /** One for each of {@link VmCharges#LINES}. */
    @Override
    public double[] noHours() {
        return new double[VmCharges.LINES.size()];
    }

    @Override
    public void addHours(int piece, double share, double[] hours) {
        VmCharges.addHours(intervals(), piece, share, hours);
    }

    @Override
    public List<Grouping> owners() {
        return List.of(Grouping.ACCOUNT, Grouping.USER);
    }

    @Override
    public int[] groups(Grouping grouping, ToIntFunction<String> numbers) {
        TextPool texts = context.workload().texts(grouping.column());
        int[] codes = context.workload().values(grouping.column());
        int[] ofCode = new int[texts.size()];
        Arrays.fill(ofCode, -1);
        int[] groups = new int[size()];
        for (int piece = 0; piece < groups.length; piece++) {
            int code = codes[intervals().row(piece)];
            if (ofCode[code] < 0) {
                ofCode[code] = numbers.applyAsInt(grouping.groupOf(texts.text(code)));
            }
            groups[piece] = ofCode[code];
        }
        return groups;
    }

    private VmIntervals intervals() {
        return context.intervals();
    }

    private Map<Vm, Integer> peaks() {
        Map<Vm, Integer> peaks = new HashMap<>();
        if (pools().isEmpty()) {
            List<Vm> vms = context.summary().vms();
            List<ToDoubleFunction<Holding>> counts = vms.stream()
                    .<ToDoubleFunction<Holding>>map(vm -> holding -> vm.equals(holding.vm()) ? 1 : 0)
                    .toList();
            int[] most = new int[vms.size()];
            Span span = context.wholeSpan();
            Timeline.of(context.placed(), List.of(), new Rentals(span), span)
                    .follow(counts, (vm, time, level) -> most[vm] = Math.max(most[vm], (int) level));
            IntStream.range(0, most.length).filter(vm -> most[vm] > 0).forEach(vm -> peaks.put(vms.get(vm), most[vm]));
        }
        pools().forEach(pool -> peaks.merge(pool.machine().vm(), pool.peakNodes(), Integer::sum));
        return peaks;
    }

    private RunList where(IntPredicate ofInterval) {
        BitSet rows = new BitSet();
        IntStream.range(0, intervals().size())
                .filter(ofInterval)
                .forEach(i -> rows.set(intervals().row(i)));
        return RunList.of(context.workload(), rows).sortedBy(this::usd, true);
    }
}
