package org.liftplan.core.view.tables;

import static org.liftplan.core.view.TableSpec.figures;
import static org.liftplan.core.view.TableSpec.words;

import java.util.Locale;
import org.liftplan.core.estimate.Estimate;
import org.liftplan.core.estimate.MeasuredIo;
import org.liftplan.core.estimate.demand.Quota;
import org.liftplan.core.scenario.Keys;
import org.liftplan.core.view.MoneyFormat;
import org.liftplan.core.view.NumberStyle;
import org.liftplan.core.view.TableSpec;
import org.liftplan.pricing.RateTitles;

/** Tables of what a move needs beside money: quota, and time to copy the data. */
public final class CapacityTables {
    private CapacityTables() {}

    public static TableSpec<Void> quota(Quota quota, NumberStyle numbers) {
        TableSpec<Void> table = new TableSpec<>(
                "Quota to ask Google for",
                "Quota is granted for each family and model, so each is shown at its own peak. Servers count, and shared storage does not"
                        + (quota.preemptibleVcpus() == 0
                                ? ""
                                : ". Flex-start needs the preemptible quota. Spot uses it where the project has any, and the ordinary quota otherwise, so it counts in both"),
                words("Resource", 4),
                figures("Most at once"));
        quota.vcpusByFamily()
                .forEach((family, most) -> table.row(family.toUpperCase(Locale.ROOT) + " vCPUs", numbers.count(most)));
        quota.gpusByModel().forEach((model, most) -> table.row(RateTitles.gpu(model) + " GPUs", numbers.count(most)));
        if (quota.preemptibleVcpus() > 0) {
            table.row("Preemptible vCPUs", numbers.count(quota.preemptibleVcpus()));
        }
        quota.preemptibleGpusByModel()
                .forEach((model, most) ->
                        table.row("Preemptible " + RateTitles.gpu(model) + " GPUs", numbers.count(most)));
        quota.diskGibByProduct()
                .forEach((product, most) -> table.row(RateTitles.storage(product) + ", GiB", numbers.count(most)));
        return table;
    }

    /** It has no rows where the scenario has no data to move. */
    public static TableSpec<Void> move(Estimate estimate, MoneyFormat money) {
        NumberStyle numbers = money.numbers();

        TableSpec<Void> table =
                new TableSpec<>("Moving the data", "", words("One-off, and in no total", 4), figures(""));
        estimate.move().ifPresent(move -> {
            String link = numbers.number(estimate.scenario().get(Keys.MOVE_EFFICIENCY)) + "% of "
                    + numbers.number(estimate.scenario().get(Keys.MOVE_LINK_MBPS)) + " Mbit/s";
            table.row("Data", numbers.number(move.gib()) + " GiB");
            table.row("Copying it in, free of charge, at " + link, numbers.number(move.days()) + " days");
            table.row("Taking it out again", move.exitUsd() == null ? "unpriced" : money.rounded(move.exitUsd()));
        });
        return table;
    }

    /** The sentence that goes with the move where runs measured their reading and writing. */
    public static String measuredIo(MeasuredIo io, NumberStyle numbers) {
        return "In all, " + numbers.count(io.runs(), "measured run") + " read " + numbers.number(io.readGib())
                + " GiB and wrote " + numbers.number(io.writtenGib())
                + " GiB. That is file I/O, not traffic.";
    }
}
