/** The Queues screen. */
@NullMarked
package org.liftplan.app.ui.queues;

import org.jspecify.annotations.NullMarked;
