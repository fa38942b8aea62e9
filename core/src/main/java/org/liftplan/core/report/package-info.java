/** What a report says, whichever kind of file it becomes. */
@NullMarked
package org.liftplan.core.report;

import org.jspecify.annotations.NullMarked;
