package org.liftplan.core.estimate;

/**
 * One group's part of a total.
 *
 * @param directUsd the cost of its own runs
 * @param sharedUsd its share of all that belongs to no one run, discounts included: in proportion to compute, or for a month, to time
 */
public record CostGroup(String name, double directUsd, double sharedUsd) {

    /** The cloud's compute tells nothing of who uses the nodes that a hybrid keeps, so their cost is a group of its own. */
    public static final String KEPT_NODES = "(kept nodes)";

    public double totalUsd() {
        return directUsd + sharedUsd;
    }
}
