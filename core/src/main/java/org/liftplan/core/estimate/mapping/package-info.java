/** From what a run needs to the machine that it gets. */
@NullMarked
package org.liftplan.core.estimate.mapping;

import org.jspecify.annotations.NullMarked;
