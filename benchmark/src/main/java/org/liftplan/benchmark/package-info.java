/** Speed, as ratios to baselines that are timed in the same run. */
@NullMarked
package org.liftplan.benchmark;

import org.jspecify.annotations.NullMarked;
