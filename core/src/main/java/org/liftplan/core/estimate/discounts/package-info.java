/** Commitments, sustained use and the negotiated percent, in Google's order, on the true demand. */
@NullMarked
package org.liftplan.core.estimate.discounts;

import org.jspecify.annotations.NullMarked;
