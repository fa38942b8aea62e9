/** What is rented at each moment, which discounts, NAT and quotas all depend on. */
@NullMarked
package org.liftplan.core.estimate.demand;

import org.jspecify.annotations.NullMarked;
