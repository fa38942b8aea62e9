/** Proposes Databricks clusters for a YARN history. */
@NullMarked
package org.liftplan.core.advice.sizing;

import org.jspecify.annotations.NullMarked;
