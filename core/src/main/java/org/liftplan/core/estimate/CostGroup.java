package org.liftplan.core.estimate;

/**
 * One group's part of a total.
 *
 * @param directUsd the cost of its own runs
 * @param sharedUsd its share of all that belongs to no one run, discounts included: in proportion to compute, or for a month, to time
 */
public record CostGroup(String name, double directUsd, double sharedUsd) {

    public double totalUsd() {
        return directUsd + sharedUsd;
    }
}
