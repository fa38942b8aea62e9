/** A cluster's history as immutable columns: its segments, how they merge, and their totals. */
@NullMarked
package org.liftplan.core.workload;

import org.jspecify.annotations.NullMarked;
