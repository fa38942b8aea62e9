/** Why a queue starves, and the fixes that a simulation bears out. {@code QueueDoctor} gathers the findings of {@code Blockers}, {@code Hindrances} and {@code ConfigSlips}, and {@code FixSearch} tries the remedies. */
@NullMarked
package org.liftplan.core.queues.doctor;

import org.jspecify.annotations.NullMarked;
