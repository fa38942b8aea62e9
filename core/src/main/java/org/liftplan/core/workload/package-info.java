/** A cluster's history with each run once, and its filters, spans and totals. */
@NullMarked
package org.liftplan.core.workload;

import org.jspecify.annotations.NullMarked;
