package org.liftplan.core.estimate.mapping;

import java.util.Set;

/**
 * The machine types to which runs without GPUs keep.
 *
 * @param doubt the most that another set could save, as a share of those runs' cost; 0 where it is proven that none saves
 */
public record ChosenTypes(Set<String> names, double doubt) {}
