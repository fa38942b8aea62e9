package org.liftplan.core.workload;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The part of a GPU that a run holds on each node. It is written into the GPU's type, as a MIG slice is: {@code
 * a100_2shard}, or {@code 25mps} where the card has no name.
 *
 * @param card the site's type for the whole card, or empty
 * @param mps whether the count is of {@code gres/mps}, and not of {@code gres/shard}
 */
public record GpuShare(String card, int count, boolean mps) {
    private static final Pattern TYPE = Pattern.compile("(?:([^+]+)_)?(\\d{1,9})(shard|mps)");

    /** Empty for the type of a whole card or of a MIG slice. */
    public static Optional<GpuShare> of(String type) {
        if (!type.endsWith("shard") && !type.endsWith("mps")) {
            return Optional.empty();
        }
        Matcher parts = TYPE.matcher(type);
        return parts.matches()
                ? Optional.of(new GpuShare(
                        parts.group(1) == null ? "" : parts.group(1),
                        Integer.parseInt(parts.group(2)),
                        parts.group(3).equals("mps")))
                : Optional.empty();
    }

    /** A type without its share. */
    public static String cardOf(String type) {
        return of(type).map(GpuShare::card).orElse(type);
    }

    public String type() {
        return (card.isEmpty() ? "" : card + "_") + count + (mps ? "mps" : "shard");
    }

    /** The part of the card. MPS is taken to count in percent, and a shard tells nothing without the card's number of them. */
    public Optional<Double> fraction(Optional<Integer> shardsPerGpu) {
        return (mps ? Optional.of(100) : shardsPerGpu).map(whole -> (double) count / whole);
    }
}
