/** Commands that weigh estimates against each other, and against staying. */
@NullMarked
package org.liftplan.app.cli.advice;

import org.jspecify.annotations.NullMarked;
