package org.liftplan.core.scenario;

import static org.liftplan.core.settings.SettingsText.group;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.settings.Setting;

/**
 * What the optimizer writes into a scenario about how it was found. It moves no figure.
 *
 * @param from the name of the scenario that the search started from
 * @param digest of these steps and of all that their figures rest on, which tells whether they are still true
 */
public record Provenance(String from, double fromUsd, List<Step> steps, String digest) {
    /** One of the optimizer's steps. The last two amounts are for a fall in demand, and only a commitment has them. */
    public record Step(
            String lever,
            String change,
            String risk,
            double afterUsd,
            double secondsBefore,
            double secondsAfter,
            boolean unknownWait,
            @Nullable Double committedUsd,
            @Nullable Double uncommittedUsd) {}

    static Provenance read(Setting at) {
        at.allowing("from", "fromUsd", "steps", "digest");
        return new Provenance(
                at.get("from").text(),
                amount(at.get("fromUsd")),
                at.get("steps").list(Provenance::readStep),
                at.get("digest").text());
    }

    Object write() {
        List<Object> written = steps.stream().map(Provenance::writeStep).toList();
        return group("from", from, "fromUsd", fromUsd, "steps", written, "digest", digest);
    }

    private static Step readStep(Setting at) {
        return new Step(
                at.get("vary").text(),
                at.get("change").text(),
                at.get("catch").text(),
                amount(at.get("afterUsd")),
                amount(at.get("secondsBefore")),
                amount(at.get("secondsAfter")),
                at.get("unknownWait").flag(false),
                at.get("committedUsd").ifGiven(Provenance::amount),
                at.get("uncommittedUsd").ifGiven(Provenance::amount));
    }

    private static Object writeStep(Step step) {
        return group("vary", step.lever, "change", step.change, "catch", step.risk, "afterUsd", step.afterUsd)
                .put("secondsBefore", step.secondsBefore)
                .put("secondsAfter", step.secondsAfter)
                .put("unknownWait", step.unknownWait)
                .put("committedUsd", step.committedUsd)
                .put("uncommittedUsd", step.uncommittedUsd)
                .removeNulls();
    }

    private static double amount(Setting at) {
        return at.number(-1e15, 1e15);
    }
}
