/** From runs to the VMs that carry them, and the time for which each is billed. */
@NullMarked
package org.liftplan.core.estimate.placement;

import org.jspecify.annotations.NullMarked;
