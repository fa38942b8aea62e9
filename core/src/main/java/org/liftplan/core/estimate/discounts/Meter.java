package org.liftplan.core.estimate.discounts;

import java.util.List;
import java.util.stream.Stream;
import org.liftplan.core.estimate.demand.Holding;
import org.liftplan.core.estimate.mapping.Vm;
import org.liftplan.pricing.Lineup;
import org.liftplan.pricing.Metered;
import org.liftplan.pricing.PurchaseModel;
import org.liftplan.pricing.Rate;
import org.liftplan.pricing.Unit;

/**
 * One on-demand rate as one family uses it. Discounts are worked out meter by meter.
 *
 * @param family the rate family
 * @param attached whether it is a GPU attached to a machine
 */
record Meter(String family, String item, Rate rate, boolean attached) {
    static Stream<Meter> of(Holding holding) {
        Vm vm = holding.vm();
        return vm == null || vm.purchase() != PurchaseModel.ON_DEMAND
                ? Stream.empty()
                : vm.hour().stream()
                        .map(part -> new Meter(
                                vm.machine().rateFamily(),
                                part.item(),
                                part.rate(),
                                vm.attached() != null && part.rate().unit() == Unit.GPU_HOUR));
    }

    /** M1 and M2 share their commitments. */
    static String commitmentFamily(String family) {
        return family.equals("m2") ? "m1" : family;
    }

    double quantityIn(Holding holding) {
        Vm vm = holding.vm();
        double quantity = 0;
        for (Metered part : vm == null || !vm.machine().rateFamily().equals(family) ? List.<Metered>of() : vm.hour()) {
            quantity += part.rate().id().equals(rate.id()) ? part.quantity() : 0;
        }
        return quantity;
    }

    boolean custom() {
        return rate.id().contains("/custom-");
    }

    /** The id of the on-demand rate that a resource commitment stands in for. No commitment has that of SSD or extended memory. */
    String committedAs() {
        return rate.id().replace("/custom-", "/").replace("/" + family + "/", "/" + commitmentFamily(family) + "/");
    }

    double flexibleShareOff(Lineup lineup, int years) {
        return attached ? 0 : lineup.terms(family).flexiblePercent(years) / 100;
    }

    int sustainedUsePercent(Lineup lineup) {
        boolean earns = attached || rate.unit() == Unit.VCPU_HOUR || rate.unit() == Unit.GIB_HOUR;
        return earns ? lineup.terms(family).sustainedUsePercent() : 0;
    }
}
