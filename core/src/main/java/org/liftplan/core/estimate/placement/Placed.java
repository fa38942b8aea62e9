package org.liftplan.core.estimate.placement;

import java.util.BitSet;
import java.util.Map;
import java.util.SortedSet;
import org.liftplan.core.estimate.mapping.NoPrice;

/**
 * Where every run went.
 *
 * @param unpriced the rows of the runs that have no price, by reason
 * @param cautions what was assumed about GPUs
 */
public record Placed(VmIntervals intervals, Map<NoPrice, BitSet> unpriced, SortedSet<String> cautions) {}
