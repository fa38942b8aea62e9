/** Workload + Scenario + Catalog to Estimate, as a pure function with no clock, file or database. */
@NullMarked
package org.liftplan.core.estimate;

import org.jspecify.annotations.NullMarked;
