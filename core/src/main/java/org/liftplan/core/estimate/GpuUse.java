package org.liftplan.core.estimate;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.liftplan.core.estimate.mapping.GpuMatch;
import org.liftplan.core.estimate.placement.VmIntervals;
import org.liftplan.core.scenario.Keys;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.support.Notice;
import org.liftplan.core.support.Words;
import org.liftplan.core.workload.GpuShare;
import org.liftplan.core.workload.Shape;
import org.liftplan.core.workload.columns.Column;
import org.liftplan.pricing.RateTitles;

/**
 * The runs of one of the site's GPU types that got the same match.
 *
 * @param type as a key of {@code machines.gpus}
 */
record GpuUse(String type, GpuMatch match) {

    static List<String> assumptions(EstimateContext context) {
        List<GpuUse> uses = all(context);
        List<String> assumed = new ArrayList<>();
        uses.stream().map(GpuUse::sentence).distinct().forEach(assumed::add);
        if (uses.stream().anyMatch(use -> use.match.basis() == GpuMatch.Basis.MATCHED)) {
            assumed.add(
                    "A GPU's speed is judged from its FP32 rate and memory bandwidth, with an A100 as 1. Code that needs double precision or fast links between GPUs may need another model.");
        }
        return assumed;
    }

    /** One model can cost ten times another, so the whole cost of runs on a guessed model is at stake. */
    static List<Notice> notices(EstimateContext context, Stakes stakes) {
        List<Notice> notices = new ArrayList<>();
        VmIntervals summary = context.summary();
        for (GpuUse use : all(context)) {
            boolean guessed = use.match.basis() == GpuMatch.Basis.GUESSED;
            if (guessed || use.match.basis() == GpuMatch.Basis.MATCHED) {
                double usd = stakes.usdOf(
                        summary.on(1, vm -> vm.gpus() > 0).filter(i -> use.equals(of(context, summary.row(i)))));
                Notice notice = guessed
                        ? stakes.costing("gpu-assumed", usd, use.match.why())
                        : Notice.of("gpu-matched", Notice.IN_DOUBT * stakes.share(usd), use.match.why());
                boolean lacksShards = GpuShare.of(use.type)
                                .filter(share -> share.fraction(
                                                context.scenario().get(Keys.SHARDS_PER_GPU))
                                        .isEmpty())
                                .isPresent()
                        && use.match.why().contains(use.type);
                notices.add(
                        lacksShards
                                ? notice.settledBy(Keys.SHARDS_PER_GPU.path(), "Give it in machines.shardsPerGpu.")
                                : notice.settledBy(
                                        Keys.GPUS.path() + "." + use.type,
                                        "Choose " + (guessed ? "a" : "any other") + " model for \"" + use.type
                                                + "\" in machines.gpus."));
            }
        }
        unused(context, stakes).ifPresent(notices::add);
        return notices;
    }

    /** The largest GPUs are sold on demand only in eights, which multiplies the price of a run that needs one. */
    private static Optional<Notice> unused(EstimateContext context, Stakes stakes) {
        VmIntervals intervals = context.summary();
        IntToDoubleFunction idleShare = i -> 1
                - context.shapes()
                                .get(context.shapes().indexOf(intervals.row(i)))
                                .gpus()
                        / intervals.vm(i).gpus();
        int[] runs = intervals
                .on(1, vm -> vm.gpus() > 1)
                .filter(i -> intervals.pool(i) < 0 && idleShare.applyAsDouble(i) >= 0.5)
                .toArray();
        double usd = context.periods().runScale()
                * IntStream.of(runs)
                        .mapToDouble(i -> idleShare.applyAsDouble(i) * stakes.usdOf(intervals, i))
                        .sum();
        boolean onH100 =
                IntStream.of(runs).anyMatch(i -> intervals.vm(i).gpuModel().contains("h100"));
        return runs.length == 0
                ? Optional.empty()
                : Optional.of(stakes.costing(
                        "gpus-unused",
                        usd,
                        "At least half of the GPUs that are paid for stay idle in "
                                + Words.count(intervals.runs(IntStream.of(runs)), "run")
                                + ", since no smaller VM holds them. In shared pools, runs share a VM."
                                + (onH100 ? " Flex-start has smaller H100 VMs." : "")));
    }

    private String sentence() {
        return match.why().isEmpty()
                ? "Your " + type + " GPUs run on " + RateTitles.gpu(match.model()) + ", as chosen."
                : match.why();
    }

    private static List<GpuUse> all(EstimateContext context) {
        int[] gpus = context.workload().values(Column.GPUS);
        return context.cohorts().ofEachKind().stream()
                .filter(cohort -> gpus[cohort.row()] > 0)
                .map(cohort -> of(context, cohort.row()))
                .distinct()
                .sorted(Comparator.comparing(GpuUse::type).thenComparing(GpuUse::sentence))
                .toList();
    }

    /** For a run that has GPUs. */
    private static GpuUse of(EstimateContext context, int row) {
        Shape shape = context.shapes().get(context.shapes().indexOf(row));
        Scenario.Rule rule = context.rules().rule(context.rules().termsFor(row));
        return new GpuUse(GpuMatch.keyOf(shape.gpuType()), context.chooser().gpu(shape, rule));
    }
}
