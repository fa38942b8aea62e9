/** The estimate as daily rows in the columns of the FinOps Open Cost and Usage Specification. */
@NullMarked
package org.liftplan.core.report.focus;

import org.jspecify.annotations.NullMarked;
