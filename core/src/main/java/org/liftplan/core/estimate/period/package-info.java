/** The stretch of time that an estimate covers, and how much of each run lies in it. */
@NullMarked
package org.liftplan.core.estimate.period;

import org.jspecify.annotations.NullMarked;
