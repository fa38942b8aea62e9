/** The throughput that shared storage must give, and the products that give it. */
@NullMarked
package org.liftplan.core.estimate.storage;

import org.jspecify.annotations.NullMarked;
