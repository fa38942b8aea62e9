package org.liftplan.core.advice;

import java.util.List;
import java.util.Set;
import org.liftplan.core.task.Refusal;

/**
 * What the user lets the optimizer do.
 *
 * @param regions where the work may move to; empty for any region
 * @param longestYears of a commitment: 1 or 3
 */
public record Limits(Set<Lever> vary, List<String> regions, int longestYears) {
    public Limits {
        if (longestYears != 1 && longestYears != 3) {
            throw new Refusal("Google's commitments run for 1 or 3 years. Give one of those as the longest term.");
        }
        vary = Set.copyOf(vary);
        regions = List.copyOf(regions);
    }
}
