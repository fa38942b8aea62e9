/** Decisions drawn from estimates: comparing, optimizing, sensitivity, and the cloud against staying. */
@NullMarked
package org.liftplan.core.advice;

import org.jspecify.annotations.NullMarked;
