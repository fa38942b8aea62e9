/** Replays Databricks clusters over the applications that they cover, and prices them. */
@NullMarked
package org.liftplan.core.estimate.databricks;

import org.jspecify.annotations.NullMarked;
