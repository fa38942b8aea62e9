/** The Fair Scheduler in the small: fair shares, and a simulator of allocation and preemption. */
@NullMarked
package org.liftplan.core.queues.scheduler;

import org.jspecify.annotations.NullMarked;
