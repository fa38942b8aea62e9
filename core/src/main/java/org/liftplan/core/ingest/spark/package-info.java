/** Spark's event logs. */
@NullMarked
package org.liftplan.core.ingest.spark;

import org.jspecify.annotations.NullMarked;
