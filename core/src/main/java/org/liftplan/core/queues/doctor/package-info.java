/** Why a queue starves, and the fixes that a simulation bears out. */
@NullMarked
package org.liftplan.core.queues.doctor;

import org.jspecify.annotations.NullMarked;
