/** Commands that price a history, explain a job and write reports. */
@NullMarked
package org.liftplan.app.cli.estimate;

import org.jspecify.annotations.NullMarked;
