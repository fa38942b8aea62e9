package org.liftplan.core.estimate.charges;

import java.util.ArrayList;
import java.util.List;
import org.liftplan.core.estimate.mapping.Vm;
import org.liftplan.core.estimate.placement.Activity;
import org.liftplan.core.estimate.placement.VmIntervals;
import org.liftplan.pricing.Metered;

/** What VM intervals cost. Totals, groups and single runs all take their hours from {@link #hours}. */
public final class VmCharges {
    public static final List<Line> LINES =
            List.of(Line.COMPUTE, Line.STARTUP, Line.RERUNS, Line.BOOT_DISKS, Line.SCRATCH);

    private VmCharges() {}

    /** The charges of all intervals, added up for each kind of VM. */
    public static List<Charge> of(VmIntervals intervals) {
        List<Charge> charges = new ArrayList<>();
        for (Line line : LINES) {
            double[] hours = new double[intervals.vms().size()];
            for (int i = 0; i < intervals.size(); i++) {
                hours[intervals.vmIndex(i)] += hours(intervals, i, line);
            }
            for (int vm = 0; vm < hours.length; vm++) {
                charges.addAll(charges(intervals.vms().get(vm), line, hours[vm]));
            }
        }
        return charges;
    }

    public static List<Charge> of(VmIntervals intervals, int interval) {
        return LINES.stream()
                .flatMap(line -> charges(intervals.vm(interval), line, hours(intervals, interval, line)).stream())
                .toList();
    }

    public static double usd(VmIntervals intervals, int interval, Line line) {
        Vm vm = intervals.vm(interval);
        return hours(intervals, interval, line)
                * switch (line) {
                    case BOOT_DISKS -> vm.bootDiskUsdPerHour();
                    case SCRATCH -> vm.scratchUsdPerHour();
                    default -> vm.usdPerHour();
                };
    }

    public static double usd(VmIntervals intervals, int interval) {
        double sum = 0;
        for (Line line : LINES) {
            sum += usd(intervals, interval, line);
        }
        return sum;
    }

    /** The VM-hours that a line bills. A disk is billed for as long as its VM is; a pool pays for its own boot disks. */
    public static double hours(VmIntervals intervals, int interval, Line line) {
        double seconds = switch (line) {
            case COMPUTE -> intervals.seconds(interval, Activity.RUNNING) * intervals.share(interval);
            case STARTUP -> intervals.seconds(interval, Activity.STARTING);
            case RERUNS -> intervals.seconds(interval, Activity.RERUNNING) * intervals.share(interval);
            case BOOT_DISKS -> intervals.pool(interval) < 0 ? intervals.seconds(interval) : 0;
            case SCRATCH -> intervals.seconds(interval);
            default -> 0;
        };
        return seconds * intervals.count(interval) / 3600;
    }

    /** The charges on a line for some of its hours. */
    public static List<Charge> charges(Vm vm, Line line, double hours) {
        List<Metered> hour = switch (line) {
            case BOOT_DISKS -> vm.bootDiskHour();
            case SCRATCH -> vm.scratchHour();
            default -> vm.hour();
        };
        return Charge.forHours(line, vm.name(), hour, hours);
    }
}
