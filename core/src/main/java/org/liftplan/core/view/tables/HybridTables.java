package org.liftplan.core.view.tables;

import static org.liftplan.core.view.TableSpec.figures;
import static org.liftplan.core.view.TableSpec.words;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.advice.HybridSweep;
import org.liftplan.core.estimate.Estimate;
import org.liftplan.core.estimate.OwnCluster;
import org.liftplan.core.estimate.placement.HybridReplay;
import org.liftplan.core.estimate.placement.Waits;
import org.liftplan.core.support.Words;
import org.liftplan.core.view.MoneyFormat;
import org.liftplan.core.view.NumberStyle;
import org.liftplan.core.view.Phrases;
import org.liftplan.core.view.TableSpec;

/** Tables of keeping some of one's own nodes, and bursting from them. */
public final class HybridTables {
    private HybridTables() {}

    /** The sweep's answer in a sentence. */
    public static String cheapest(HybridSweep sweep, MoneyFormat money) {
        HybridSweep.Point best = sweep.cheapest();
        int all = sweep.points().get(sweep.points().size() - 1).nodes();
        return "The cheapest keeps "
                + (best.nodes() == 0 ? "none" : money.numbers().count(best.nodes())) + " of your "
                + Words.count(all, "node") + ", at " + money.rounded(best.usd()) + " "
                + sweep.basis().words() + "."
                + (best.nodes() == 0
                        ? ""
                        : " It sends " + money.numbers().percent(best.burstShare()) + " of the CPU-hours to the cloud.")
                + sweep.cheapestHybrid()
                        .filter(point -> point.yearsUsd() != null && best.nodes() > 0 && point.nodes() != best.nodes())
                        .map(point -> " Over the years, with your hardware's age, keeping "
                                + money.numbers().count(point.nodes()) + " is best.")
                        .orElse("")
                + (sweep.points().stream().anyMatch(point -> point.backlog() > 0)
                        ? " Sizes that fall behind the work are passed over."
                        : "")
                + sweep.stayingUsd()
                        .filter(usd -> usd < best.usd())
                        .map(usd -> " Staying, with nothing in the cloud, costs " + money.rounded(usd) + " a month.")
                        .orElse("");
    }

    /** How many of an estimate's runs stay and burst, and how long they wait. Empty unless some node is kept. */
    public static Optional<String> outcome(Estimate estimate, NumberStyle numbers) {
        return estimate.hybrid().filter(cost -> cost.hybrid().nodeCount() > 0).map(cost -> {
            HybridReplay replay = cost.replay();
            Waits waits = replay.waits();
            return "On " + numbers.count(cost.hybrid().nodeCount(), "kept node") + ": "
                    + numbers.count(replay.keptRuns(), "run") + ". In the cloud: "
                    + (replay.burstRuns() == 0
                            ? "none."
                            : numbers.count(replay.burstRuns(), "run") + ", with "
                                    + numbers.percent(replay.burstShare()) + " of the CPU-hours.")
                    + (waits == null
                            ? ""
                            : " The simulated wait is " + mean(waits) + " on average, and within " + p95(waits)
                                    + " for 95% of runs.");
        });
    }

    public static TableSpec<HybridSweep.Point> sweep(HybridSweep sweep, MoneyFormat money) {
        NumberStyle numbers = money.numbers();
        boolean someUnpriced = sweep.points().stream().anyMatch(point -> point.unpricedRuns() > 0);
        HybridSweep.Point overYears =
                sweep.cheapestHybrid().filter(point -> point.yearsUsd() != null).orElse(null);
        TableSpec<HybridSweep.Point> table = new TableSpec<>(
                "Each size",
                "Cost " + sweep.basis().words() + ", with hardware spread over its life."
                        + (overYears == null ? "" : " Over the years, paid-for hardware is free.")
                        + " A burst run waits until it leaves your queue, and then for its VM to start",
                figures("Nodes kept"),
                figures("Kept nodes"),
                figures("Cloud"),
                figures("Total"),
                figures("Over the years").when(overYears != null),
                figures("Work burst"),
                figures("Mean wait"),
                figures("95% within"),
                figures("Unpriced runs").when(someUnpriced),
                words(""));
        for (HybridSweep.Point point : sweep.points()) {
            table.rowFor(
                    point,
                    numbers.count(point.nodes()),
                    money.rounded(point.keptUsd()),
                    money.rounded(point.usd() - point.keptUsd()),
                    money.rounded(point.usd()),
                    point.yearsUsd() == null ? "" : money.rounded(point.yearsUsd()),
                    numbers.percent(point.burstShare()),
                    mean(point.waits()),
                    p95(point.waits()),
                    numbers.count(point.unpricedRuns()),
                    point.backlog() > 0
                            ? "Falls behind"
                            : point.equals(sweep.cheapest())
                                    ? "Cheapest"
                                    : point.equals(overYears) ? "Best to burst" : "");
        }
        return table;
    }

    public static TableSpec<Void> waitsToday(OwnCluster today) {
        TableSpec<Void> table = new TableSpec<>(
                "Waits on your whole cluster",
                (today.unheldRuns() == 0
                                ? ""
                                : "These leave out " + Words.count(today.unheldRuns(), "run")
                                        + " that your nodes, as listed, could not hold. ")
                        + "A replay has none of your site's limits and priorities, so compare a hybrid's waits with the simulated ones",
                words("Today", 2),
                figures("Mean wait"),
                figures("95% within"));
        return table.row("Simulated", mean(today.simulated()), p95(today.simulated()))
                .row("As recorded", mean(today.recorded()), p95(today.recorded()));
    }

    private static String mean(@Nullable Waits waits) {
        return waits == null ? "unknown" : Phrases.duration(waits.mean());
    }

    private static String p95(@Nullable Waits waits) {
        return waits == null ? "unknown" : Phrases.duration(waits.p95());
    }
}
