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
import org.liftplan.pricing.Unit;

/**
 * The most that is rented at once, servers included, which is the quota to ask Google for. Spot and on-demand VMs are
 * counted together. Shared storage is not in it.
 */
public record Quota(
        SortedMap<String, Long> vcpusByFamily,
        SortedMap<String, Long> gpusByModel,
        SortedMap<String, Long> diskGibByProduct) {
    public static Quota of(Timeline timeline) {
        return new Quota(
                peaks(
                        timeline,
                        holding -> ofVm(
                                holding,
                                vm -> Map.of(vm.machine().family(), (double)
                                        vm.machine().vcpus()))),
                peaks(
                        timeline,
                        holding -> ofVm(holding, vm -> vm.gpus() == 0 ? Map.of() : Map.of(vm.gpuModel(), vm.gpus()))),
                peaks(
                        timeline,
                        holding -> holding.diskHour().stream()
                                .collect(Collectors.toMap(
                                        Metered::item, disk -> disk.quantity() * Unit.HOURS_PER_MONTH, Double::sum))));
    }

    private static Map<String, Double> ofVm(Holding holding, Function<Vm, Map<String, Double>> amounts) {
        Vm vm = holding.vm();
        return vm == null ? Map.of() : amounts.apply(vm);
    }

    private static SortedMap<String, Long> peaks(Timeline timeline, Function<Holding, Map<String, Double>> amounts) {
        List<String> names = timeline.holdings().stream()
                .flatMap(holding -> amounts.apply(holding).keySet().stream())
                .distinct()
                .toList();
        double[] highest = new double[names.size()];
        timeline.follow(
                names.stream()
                        .<ToDoubleFunction<Holding>>map(
                                name -> holding -> amounts.apply(holding).getOrDefault(name, 0.0))
                        .toList(),
                (name, time, level) -> highest[name] = Math.max(highest[name], level));
        SortedMap<String, Long> peaks = new TreeMap<>();
        IntStream.range(0, highest.length).forEach(name -> peaks.put(names.get(name), (long) Math.ceil(highest[name])));
        return Collections.unmodifiableSortedMap(peaks);
    }
}
