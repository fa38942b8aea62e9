package org.liftplan.core.report;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.liftplan.pricing.PurchaseModel;
import org.liftplan.pricing.Rate;

/** Says in a few words what a rate is the price of. */
public final class RateNames {
    private RateNames() {}

    /** Such as "N2 vCPU, Spot". */
    public static String of(Rate rate) {
        List<String> id = List.of(rate.id().split("/", -1));
        String last = id.get(id.size() - 1);
        String model = Arrays.stream(PurchaseModel.values())
                .filter(each -> each.key().equals(last))
                .map(each -> ", " + each.label())
                .findFirst()
                .orElse("");
        return switch (id.get(0)) {
            case "vm" ->
                id.get(2).toUpperCase(Locale.ROOT) + " "
                        + id.get(3).replace('-', ' ').replace("vcpu", "vCPU") + model;
            case "gpu" -> id.get(2) + " GPU" + model;
            case "storage" -> id.get(2) + " " + id.get(3) + (last.equals(PurchaseModel.ON_DEMAND.key()) ? "" : model);
            case "network" ->
                id.get(2)
                        + (id.get(3).equals("any") ? "" : " to " + id.get(3))
                        + (last.equals("from-0") ? "" : ", " + last.replace('-', ' ') + " GiB");
            case "scenario" ->
                id.get(1).equals("monthlyItems")
                        ? "Your own item " + (Integer.parseInt(last) + 1)
                        : "Flexible spend" + model;
            case "databricks" ->
                "Databricks " + id.get(2).replace('_', ' ').replace('-', ' ') + " DBU, " + last + " tier";
            default -> String.join(" ", id).replace('_', ' ');
        };
    }
}
