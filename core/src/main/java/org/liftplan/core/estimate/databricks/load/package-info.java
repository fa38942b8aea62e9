/** What each application asks of a cluster, and what in it would not run there. */
@NullMarked
package org.liftplan.core.estimate.databricks.load;

import org.jspecify.annotations.NullMarked;
