package org.liftplan.pricing.billing;

import java.util.ArrayList;
import java.util.List;

/**
 * What a refresh saw besides the rates that it took.
 *
 * @param familiesWithoutShapes Google prices these, but this release has no machine that their rates apply to
 * @param oddSkus a sentence for each SKU that looked like a rate and could not be used
 */
public record RefreshFindings(
        List<String> familiesWithoutShapes,
        List<String> unknownGpus,
        List<String> unknownRegions,
        List<String> oddSkus) {
    private static final int NAMED = 5;

    /** The findings as sentences. */
    public List<String> notes() {
        List<String> notes = new ArrayList<>();
        note(
                notes,
                "Google has prices for machine families whose shapes this release does not know: ",
                familiesWithoutShapes);
        note(notes, "Google has prices for GPUs that this release does not know: ", unknownGpus);
        note(notes, "Google has prices for regions that this release does not know: ", unknownRegions);
        oddSkus.stream().limit(NAMED).forEach(sku -> notes.add("SKU " + sku));
        if (oddSkus.size() > NAMED) {
            notes.add("Other SKUs left out: " + (oddSkus.size() - NAMED) + ".");
        }
        return notes;
    }

    private static void note(List<String> notes, String opening, List<String> names) {
        if (!names.isEmpty()) {
            notes.add(opening + String.join(", ", names) + ". They are left out.");
        }
    }
}
