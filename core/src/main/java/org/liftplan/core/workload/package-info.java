/** A cluster's history with each run and application once, and its filters, spans and totals. */
@NullMarked
package org.liftplan.core.workload;

import org.jspecify.annotations.NullMarked;
