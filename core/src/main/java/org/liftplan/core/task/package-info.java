/** What every use case needs: progress and cancelling, refusals and their wording, and the reading of settings files. */
@NullMarked
package org.liftplan.core.task;

import org.jspecify.annotations.NullMarked;
