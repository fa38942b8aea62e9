package org.liftplan.core.estimate.charges;

import java.util.Arrays;
import java.util.List;
import org.liftplan.core.estimate.mapping.Vm;
import org.liftplan.core.estimate.placement.NodeTimes;
import org.liftplan.core.estimate.placement.Placed;
import org.liftplan.core.estimate.placement.PoolReport;
import org.liftplan.core.estimate.placement.VmIntervals;
import org.liftplan.core.workload.Slices;

/** What a pool's nodes cost beyond the parts that runs hold: start-up, idle time and boot disks. */
public final class PoolCharges {
    private PoolCharges() {}

    public static Accruals of(Placed placed, Slices slices) {
        List<PoolReport> pools = placed.pools();
        double[][] idle = new double[pools.size()][slices.size()];
        VmIntervals runs = placed.summary();
        for (int i = 0; !pools.isEmpty() && i < runs.size(); i++) {
            if (runs.pool(i) >= 0) {
                spread(
                        idle[runs.pool(i)],
                        slices,
                        (double) runs.start(i),
                        runs.seconds(i),
                        -runs.share(i) * runs.count(i));
            }
        }
        Accruals accruals = new Accruals(slices.size());
        for (int pool = 0; pool < pools.size(); pool++) {
            NodeTimes nodes = pools.get(pool).nodes();
            double[] starting = new double[slices.size()];
            double[] up = new double[slices.size()];
            double[] unused = idle[pool];
            for (int node = 0; node < nodes.size(); node++) {
                spread(starting, slices, nodes.booted(node), nodes.ready(node) - nodes.booted(node), 1);
                spread(unused, slices, nodes.ready(node), nodes.stopped(node) - nodes.ready(node), 1);
                spread(up, slices, nodes.booted(node), nodes.stopped(node) - nodes.booted(node), 1);
            }
            // A full node leaves only the rounding of sums.
            Arrays.setAll(unused, slice -> Math.abs(unused[slice]) < 1e-7 ? 0 : unused[slice]);
            Vm vm = pools.get(pool).machine().vm();
            String subject = pools.get(pool).name() + " (" + vm.name() + ")";
            vm.hour().forEach(part -> accruals.add(Line.STARTUP, subject, part, starting));
            vm.hour().forEach(part -> accruals.add(Line.IDLE, subject, part, unused));
            vm.bootDiskHour().forEach(part -> accruals.add(Line.BOOT_DISKS, subject, part, up));
        }
        return accruals;
    }

    private static void spread(double[] hours, Slices slices, double from, double seconds, double weight) {
        double spent = 0;
        for (int slice = slices.indexOf((long) from); spent < 1; slice++) {
            double by = slices.shareBy(slice, (long) from, seconds);
            hours[slice] += (by - spent) * seconds * weight / 3600;
            spent = by;
        }
    }
}
