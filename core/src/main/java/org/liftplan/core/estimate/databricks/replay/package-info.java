/** From the applications in a period to the hours for which nodes are up. It knows no prices. */
@NullMarked
package org.liftplan.core.estimate.databricks.replay;

import org.jspecify.annotations.NullMarked;
