/** Job records as columns of ints, and the segment that holds those of one import. */
@NullMarked
package org.liftplan.core.workload.columns;

import org.jspecify.annotations.NullMarked;
