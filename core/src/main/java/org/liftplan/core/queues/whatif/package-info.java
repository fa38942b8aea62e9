/** A case that the user describes and changes by hand. */
@NullMarked
package org.liftplan.core.queues.whatif;

import org.jspecify.annotations.NullMarked;
