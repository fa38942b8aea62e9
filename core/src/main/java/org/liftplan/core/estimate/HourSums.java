package org.liftplan.core.estimate;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.liftplan.core.estimate.charges.Charge;
import org.liftplan.core.estimate.charges.VmCharges;
import org.liftplan.core.estimate.placement.VmIntervals;

/** Adds up the billed hours of VM intervals under keys, and gives each key's charges. */
final class HourSums<K> {
    private final VmIntervals intervals;
    private final Map<K, Map<Integer, double[]>> hoursByKeyAndVm = new LinkedHashMap<>();

    HourSums(VmIntervals intervals) {
        this.intervals = intervals;
    }

    void add(K key, int interval, double share) {
        double[] hours = hoursByKeyAndVm
                .computeIfAbsent(key, first -> new TreeMap<>())
                .computeIfAbsent(intervals.vmIndex(interval), vm -> new double[VmCharges.LINES.size()]);
        for (int line = 0; line < hours.length; line++) {
            hours[line] += share * VmCharges.hours(intervals, interval, VmCharges.LINES.get(line));
        }
    }

    Set<K> keys() {
        return hoursByKeyAndVm.keySet();
    }

    List<Charge> charges(K key) {
        List<Charge> charges = new ArrayList<>();
        hoursByKeyAndVm.getOrDefault(key, Map.of()).forEach((vm, hours) -> {
            for (int line = 0; line < hours.length; line++) {
                charges.addAll(VmCharges.charges(intervals.vms().get(vm), VmCharges.LINES.get(line), hours[line]));
            }
        });
        return charges;
    }
}
