package org.liftplan.core.advice;

import java.util.List;
import java.util.Set;
import org.liftplan.core.task.Refusal;

/**
 * What the user lets the optimizer do.
 *
 * @param regions where the work may move to; empty for those of the start's country
 * @param longestYears of a commitment: 1 or 3
 */
public record Limits(Set<Lever> vary, List<String> regions, int longestYears) {
    public static final int LONGEST_TERM_YEARS = 3;

    /** The terms for which Google sells commitments. */
    public static final List<Integer> TERM_YEARS = List.of(1, LONGEST_TERM_YEARS);

    /** The ids of the regions of each country that has several. Any other region is taken to be alone in its country. */
    private static final List<String> COUNTRIES = List.of(
            "us-.*",
            "northamerica-northeast[12]",
            "europe-west(3|10)",
            "europe-west(8|12)",
            "asia-northeast[12]",
            "asia-south[12]",
            "australia-.*");

    public Limits {
        if (!TERM_YEARS.contains(longestYears)) {
            throw new Refusal("Google's commitments run for 1 or 3 years. Give one of those as the longest term.");
        }
        vary = Set.copyOf(vary);
        regions = List.copyOf(regions);
    }

    /** Limits that let the optimizer change one thing. */
    public static Limits only(Lever lever) {
        return new Limits(Set.of(lever), List.of(), LONGEST_TERM_YEARS);
    }

    /** Whether work may move from one region to another. */
    boolean allowsMove(String from, String to) {
        return regions.isEmpty()
                ? COUNTRIES.stream().anyMatch(country -> from.matches(country) && to.matches(country))
                : regions.contains(to);
    }
}
