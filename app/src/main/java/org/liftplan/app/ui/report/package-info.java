/** The dialog that exports a report. */
@NullMarked
package org.liftplan.app.ui.report;

import org.jspecify.annotations.NullMarked;
