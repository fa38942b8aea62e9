package org.liftplan.core.estimate.mapping;

import java.util.Arrays;
import java.util.List;

/**
 * The Google GPU that stands for a site's GPU type.
 *
 * @param why whole sentences that name the type and the model; empty where the model is chosen
 */
public record GpuMatch(String model, Basis basis, String why) {
    /** The key in {@code machines.gpus} for GPUs that the export gives no type. */
    public static final String UNNAMED = "unnamed";

    /** What a match rests on, the firmest first. */
    public enum Basis {
        /** The scenario or a rule names the model. */
        CHOSEN,
        /** Google sells the same card. */
        SAME,
        /** The model has the card's memory and speed. */
        MATCHED,
        GUESSED
    }

    static GpuMatch chosen(String model) {
        return new GpuMatch(model, Basis.CHOSEN, "");
    }

    /** A site's type as a key of {@code machines.gpus}. */
    public static String keyOf(String siteType) {
        return siteType.isEmpty() ? UNNAMED : siteType;
    }

    /** The types of a run that mixes them, the most used first. The "+me" of a MIG slice's name is no second type. */
    public static List<String> partsOf(String type) {
        return Arrays.stream(type.replaceAll("(?<=gb)\\+me\\b", "").split("\\+", -1))
                .map(GpuMatch::keyOf)
                .toList();
    }
}
