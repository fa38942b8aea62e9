/** Jobs behind a figure: a searchable table, and the arithmetic of one run. */
@NullMarked
package org.liftplan.app.ui.jobs;

import org.jspecify.annotations.NullMarked;
