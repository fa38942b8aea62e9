package org.liftplan.core.estimate.demand;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.liftplan.core.estimate.mapping.Vm;
import org.liftplan.pricing.Metered;
import org.liftplan.pricing.PurchaseModel;
import org.liftplan.pricing.Unit;

/**
 * The most that is rented at once, servers included, which is the quota to ask Google for. Shared storage is not in it.
 *
 * @param vcpusByFamily of on-demand and Spot VMs, since Spot uses this quota in a project that has no preemptible quota
 * @param preemptibleVcpus of Spot and Flex-start VMs, in all families together
 */
public record Quota(
        SortedMap<String, Long> vcpusByFamily,
        SortedMap<String, Long> gpusByModel,
        SortedMap<String, Long> diskGibByProduct,
        long preemptibleVcpus,
        SortedMap<String, Long> preemptibleGpusByModel) {
    private static final String ANY_FAMILY = "";

    public static Quota of(Timeline timeline) {
        List<Function<Holding, Map<String, Double>>> kinds = List.of(
                holding -> ofVm(
                        holding,
                        PurchaseModel.FLEX_START,
                        vm -> Map.of(
                                vm.machine().family(), (double) vm.machine().vcpus())),
                holding -> ofVm(holding, PurchaseModel.FLEX_START, Quota::gpus),
                holding -> holding.diskHour().stream()
                        .filter(part -> part.rate().unit() == Unit.GIB_MONTH)
                        .collect(Collectors.toMap(
                                Metered::item, disk -> disk.quantity() * Unit.HOURS_PER_MONTH, Double::sum)),
                holding -> ofVm(
                        holding,
                        PurchaseModel.ON_DEMAND,
                        vm -> Map.of(ANY_FAMILY, (double) vm.machine().vcpus())),
                holding -> ofVm(holding, PurchaseModel.ON_DEMAND, Quota::gpus));
        List<SortedMap<String, Long>> peaks = peaks(timeline, kinds);
        return new Quota(
                peaks.get(0), peaks.get(1), peaks.get(2), peaks.get(3).getOrDefault(ANY_FAMILY, 0L), peaks.get(4));
    }

    private static Map<String, Double> gpus(Vm vm) {
        return vm.gpus() == 0 ? Map.of() : Map.of(vm.gpuModel(), vm.gpus());
    }

    private static Map<String, Double> ofVm(
            Holding holding, PurchaseModel except, Function<Vm, Map<String, Double>> amounts) {
        Vm vm = holding.vm();
        return vm == null || vm.purchase() == except ? Map.of() : amounts.apply(vm);
    }

    /** For each kind of amount, the peak of each name that it gives. */
    private static List<SortedMap<String, Long>> peaks(
            Timeline timeline, List<Function<Holding, Map<String, Double>>> kinds) {
        record Amount(Function<Holding, Map<String, Double>> kind, String name) implements ToDoubleFunction<Holding> {
            @Override
            public double applyAsDouble(Holding holding) {
                return kind.apply(holding).getOrDefault(name, 0.0);
            }
        }
        List<Amount> amounts = kinds.stream()
                .flatMap(kind -> timeline.holdings().stream()
                        .flatMap(holding -> kind.apply(holding).keySet().stream())
                        .distinct()
                        .map(name -> new Amount(kind, name)))
                .toList();
        double[] highest = new double[amounts.size()];
        timeline.follow(amounts, (amount, time, level) -> highest[amount] = Math.max(highest[amount], level));
        return kinds.stream()
                .map(kind -> {
                    SortedMap<String, Long> peaks = new TreeMap<>();
                    IntStream.range(0, highest.length)
                            .filter(amount -> amounts.get(amount).kind().equals(kind))
                            .forEach(
                                    amount -> peaks.put(amounts.get(amount).name(), (long) Math.ceil(highest[amount])));
                    return Collections.unmodifiableSortedMap(peaks);
                })
                .toList();
    }
}
