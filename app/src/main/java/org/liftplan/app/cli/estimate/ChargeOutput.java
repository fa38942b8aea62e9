package org.liftplan.app.cli.estimate;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import org.liftplan.app.cli.kit.Figures;
import org.liftplan.app.cli.kit.JsonObject;
import org.liftplan.app.cli.kit.Table;
import org.liftplan.core.estimate.charges.Charge;
import org.liftplan.core.estimate.mapping.Candidate;
import org.liftplan.core.estimate.mapping.Vm;
import org.liftplan.pricing.Metered;
import org.liftplan.pricing.Rate;

/** Charges and machines, as JSON and as a table. */
final class ChargeOutput {
    private ChargeOutput() {}

    static JsonObject json(Candidate candidate) {
        Vm vm = candidate.vm();
        return JsonObject.of("name", vm.machine().name())
                .put("model", vm.purchase().key())
                .put("vcpus", vm.machine().vcpus())
                .put("memoryGib", vm.machine().memoryGib())
                .put("gpus", vm.gpus())
                .put("gpuModel", vm.gpuModel().isEmpty() ? null : vm.gpuModel())
                .put("usdPerHour", vm.usdPerHour())
                .put("speed", candidate.speed());
    }

    static JsonObject json(Charge charge) {
        Metered metered = charge.metered();
        return JsonObject.of("line", charge.line().key())
                .put("item", metered.item())
                .put("quantity", metered.quantity())
                .put("unit", metered.rate().unit().label())
                .put("rateId", metered.rate().id())
                .put("asOf", metered.rate().asOf())
                .put("usdPerUnit", metered.rate().usd())
                .put("usd", charge.usd());
    }

    static Table table(List<Charge> charges, Function<Charge, String> name) {
        Table table = new Table("Line", ">Quantity", "Unit", "x Rate", ">= Cost", "Rate id", "As of");
        for (Charge charge : charges) {
            Rate rate = charge.metered().rate();
            table.row(
                    name.apply(charge),
                    Figures.exact(charge.metered().quantity()),
                    rate.unit().label(),
                    Figures.exactUsd(rate.usd()),
                    cost(charge.usd()),
                    rate.id(),
                    Objects.toString(rate.asOf(), "-"));
        }
        return table.row("Total", "", "", "", cost(Charge.usd(charges)), "", "");
    }

    private static String cost(double usd) {
        return String.format(Locale.ROOT, "$%,.6f", usd);
    }
}
