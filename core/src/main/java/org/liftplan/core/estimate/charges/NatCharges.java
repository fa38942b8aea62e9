package org.liftplan.core.estimate.charges;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.liftplan.core.estimate.demand.DemandCurve;
import org.liftplan.core.estimate.demand.DemandRecorder;
import org.liftplan.core.estimate.demand.Holding;
import org.liftplan.core.estimate.demand.Timeline;
import org.liftplan.core.estimate.placement.VmIntervals;
import org.liftplan.core.settings.BadSetting;
import org.liftplan.core.workload.columns.Column;
import org.liftplan.pricing.Catalog;
import org.liftplan.pricing.Metered;
import org.liftplan.pricing.Rate;
import org.liftplan.pricing.Unit;

/** One Cloud NAT gateway with one address, for every VM. */
public final class NatCharges {
    private static final int MOST_VMS_BILLED_SINGLY = 32;
    private static final String SUBJECT = "Cloud NAT";

    private NatCharges() {}

    public static FixedAndVariableCharges of(
            Catalog catalog, double gibPerMonth, Timeline timeline, VmIntervals runs, int servers) {
        DemandRecorder recorder = new DemandRecorder();
        timeline.follow(
                List.<ToDoubleFunction<Holding>>of(holding -> holding.vm() == null || holding.server() ? 0 : 1),
                (unused, time, level) -> recorder.set(time, level));
        // Without dates there is no telling when the flat rate would apply, so such runs pay for each VM.
        double vmHours = IntStream.range(0, runs.size())
                .filter(i -> runs.start(i) == Column.UNKNOWN)
                .mapToDouble(i -> runs.seconds(i) * runs.count(i) / 3600)
                .sum();
        DemandCurve jobVms = recorder.takeCurve(Double.MAX_VALUE);
        int room = MOST_VMS_BILLED_SINGLY - servers;
        double flatHours =
                room < 0 ? Math.max(timeline.period().hours(), jobVms.hoursAtLeast(1)) : jobVms.hoursAtLeast(room + 1);
        // The flat rate takes the place of what the jobs' VMs pay, and of what the servers pay by the month.
        vmHours += jobVms.unitHoursUpTo(Math.max(0, room)) - (Math.max(0, room) + servers) * flatHours;
        List<Charge> month = new ArrayList<>();
        month.addAll(charge(catalog, "nat-gateway-per-vm", "servers", servers * Unit.HOURS_PER_MONTH));
        month.addAll(charge(catalog, "nat-ip", "address", Unit.HOURS_PER_MONTH));
        month.addAll(charge(catalog, "nat-data", "traffic", gibPerMonth));
        List<Charge> work = new ArrayList<>(charge(catalog, "nat-gateway-per-vm", "VMs", vmHours));
        work.addAll(charge(catalog, "nat-gateway-over-32-vms", "over 32 VMs", flatHours));
        return new FixedAndVariableCharges(List.copyOf(month), List.copyOf(work));
    }

    private static List<Charge> charge(Catalog catalog, String product, String item, double quantity) {
        Rate rate = catalog.rate("network/global/" + product + "/any/from-0")
                .orElseThrow(() -> new BadSetting(
                        "nat", "These prices have none for " + product + ". Remove nat, or use the bundled prices."));
        return Charge.forHours(Line.NAT, SUBJECT, List.of(new Metered(item, 1, rate)), quantity);
    }
}
