package org.liftplan.core.estimate.charges;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.liftplan.core.estimate.mapping.Vm;
import org.liftplan.core.estimate.placement.VmIntervals;
import org.liftplan.core.workload.columns.ColumnPages;
import org.liftplan.pricing.Metered;

/** What VM intervals cost. Totals, groups and single runs all take their hours from here. */
public final class VmCharges {
    public static final List<Line> LINES =
            List.of(Line.COMPUTE, Line.STARTUP, Line.RERUNS, Line.BOOT_DISKS, Line.SCRATCH);

    private static final double HOURS_PER_SECOND = 1 / 3600.0;

    private VmCharges() {}

    /** The charges of all intervals, added up for each kind of VM. */
    public static List<Charge> of(VmIntervals intervals) {
        // The pages are added up in order, so that the sums do not depend on the number of cores.
        List<double[][]> pages = IntStream.range(0, ColumnPages.count(intervals.size()))
                .parallel()
                .mapToObj(page -> hoursByVm(intervals, page * ColumnPages.ROWS))
                .toList();
        List<Charge> charges = new ArrayList<>();
        for (Line line : LINES) {
            for (int vm = 0; vm < intervals.vms().size(); vm++) {
                double hours = 0;
                for (double[][] page : pages) {
                    hours += page[vm][LINES.indexOf(line)];
                }
                charges.addAll(charges(intervals.vms().get(vm), line, hours));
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
        return hours(intervals, interval, line) * usdPerHour(intervals.vm(interval), line);
    }

    private static double usdPerHour(Vm vm, Line line) {
        return line == Line.BOOT_DISKS
                ? vm.bootDiskUsdPerHour()
                : line == Line.SCRATCH ? vm.scratchUsdPerHour() : vm.usdPerHour();
    }

    public static double usd(VmIntervals intervals, int interval) {
        Vm vm = intervals.vm(interval);
        return computeHours(intervals, interval) * vm.usdPerHour()
                + startupHours(intervals, interval) * vm.usdPerHour()
                + rerunHours(intervals, interval) * vm.usdPerHour()
                + bootDiskHours(intervals, interval) * vm.bootDiskUsdPerHour()
                + scratchHours(intervals, interval) * vm.scratchUsdPerHour();
    }

    private static double[][] hoursByVm(VmIntervals intervals, int first) {
        double[][] hours = new double[intervals.vms().size()][LINES.size()];
        for (int i = first; i < Math.min(intervals.size(), first + ColumnPages.ROWS); i++) {
            addHours(intervals, i, 1, hours[intervals.vmIndex(i)]);
        }
        return hours;
    }

    /** Adds a share of an interval's hours to sums in the order of {@link #LINES}. */
    public static void addHours(VmIntervals intervals, int interval, double share, double[] sums) {
        sums[0] += share * computeHours(intervals, interval);
        sums[1] += share * startupHours(intervals, interval);
        sums[2] += share * rerunHours(intervals, interval);
        sums[3] += share * bootDiskHours(intervals, interval);
        sums[4] += share * scratchHours(intervals, interval);
    }

    /** The VM-hours that a line bills. */
    public static double hours(VmIntervals intervals, int interval, Line line) {
        return switch (line) {
            case COMPUTE -> computeHours(intervals, interval);
            case STARTUP -> startupHours(intervals, interval);
            case RERUNS -> rerunHours(intervals, interval);
            case BOOT_DISKS -> bootDiskHours(intervals, interval);
            case SCRATCH -> scratchHours(intervals, interval);
            default -> 0;
        };
    }

    private static double computeHours(VmIntervals intervals, int interval) {
        return hoursOfAll(intervals, interval, intervals.running(interval) * intervals.share(interval));
    }

    private static double startupHours(VmIntervals intervals, int interval) {
        return hoursOfAll(intervals, interval, intervals.starting(interval));
    }

    private static double rerunHours(VmIntervals intervals, int interval) {
        return hoursOfAll(intervals, interval, intervals.rerunning(interval) * intervals.share(interval));
    }

    /** A disk is billed for as long as its VM is, but a pool pays for its own boot disks. */
    private static double bootDiskHours(VmIntervals intervals, int interval) {
        return intervals.pool(interval) < 0 ? scratchHours(intervals, interval) : 0;
    }

    private static double scratchHours(VmIntervals intervals, int interval) {
        return hoursOfAll(intervals, interval, intervals.seconds(interval));
    }

    private static double hoursOfAll(VmIntervals intervals, int interval, double seconds) {
        return seconds * intervals.count(interval) * intervals.runs(interval) * HOURS_PER_SECOND;
    }

    /** The charges for hours in the order of {@link #LINES}. */
    public static List<Charge> charges(Vm vm, double[] hours) {
        List<Charge> charges = new ArrayList<>();
        for (int line = 0; line < hours.length; line++) {
            charges.addAll(charges(vm, LINES.get(line), hours[line]));
        }
        return charges;
    }

    private static List<Charge> charges(Vm vm, Line line, double hours) {
        List<Metered> hour = switch (line) {
            case BOOT_DISKS -> vm.bootDiskHour();
            case SCRATCH -> vm.scratchHour();
            default -> vm.hour();
        };
        return Charge.forHours(line, vm.name(), hour, hours);
    }
}
