package org.liftplan.core.estimate.databricks;

import java.util.List;
import java.util.stream.Stream;
import org.liftplan.core.estimate.charges.Charge;
import org.liftplan.core.estimate.charges.Line;
import org.liftplan.core.estimate.mapping.Vm;
import org.liftplan.pricing.DatabricksNode;
import org.liftplan.pricing.Metered;

/**
 * One hour of a node.
 *
 * @param vm the machine and its disks, which Google bills
 * @param fee the DBUs, or on Dataproc its fee
 */
public record NodeHour(DatabricksNode node, Vm vm, Metered fee) {
    public double usd() {
        return fee.usd() + (vm.usdPerHour() + vm.bootDiskUsdPerHour());
    }

    /** Some hours of it, with {@code role} before the name of each item. */
    List<Charge> charges(String cluster, String role, double hours) {
        String prefix = role + " " + vm.name() + ": ";
        return hours == 0
                ? List.of()
                : Stream.concat(Stream.of(fee), Stream.concat(vm.hour().stream(), vm.bootDiskHour().stream()))
                        .map(part -> new Charge(
                                part.equals(fee) ? Line.DATABRICKS_DBUS : Line.DATABRICKS_VMS,
                                cluster,
                                new Metered(prefix + part.item(), part.quantity() * hours, part.rate())))
                        .toList();
    }
}
