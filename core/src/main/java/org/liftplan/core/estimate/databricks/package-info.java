/** Prices a plan's Databricks clusters, from a replay of the applications that they cover. */
@NullMarked
package org.liftplan.core.estimate.databricks;

import org.jspecify.annotations.NullMarked;
