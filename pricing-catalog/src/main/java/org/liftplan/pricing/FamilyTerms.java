package org.liftplan.pricing;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The terms on which Google sells a family of machines.
 *
 * @param sustainedUsePercent the advertised discount for a full month: 0, 20 or 30
 * @param flexible1yPercent 0 where a flexible commitment of that term does not cover the family
 * @param persistentDisks the Persistent Disk types that it is known to take
 * @param custom null for a family without custom shapes
 */
public record FamilyTerms(
        int sustainedUsePercent,
        double flexible1yPercent,
        double flexible3yPercent,
        List<String> persistentDisks,
        @Nullable CustomShapes custom) {
    static final FamilyTerms NONE = new FamilyTerms(0, 0, 0, List.of(), null);

    public double flexiblePercent(int years) {
        return years == 1 ? flexible1yPercent : flexible3yPercent;
    }
}
