/** Each queue's use against its share over time, and the times of contention as cases to diagnose. */
@NullMarked
package org.liftplan.core.queues.history;

import org.jspecify.annotations.NullMarked;
