/** How long work reports progress, is cancelled, and says that it cannot be done. */
@NullMarked
package org.liftplan.core.task;

import org.jspecify.annotations.NullMarked;
