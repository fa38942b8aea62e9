/** Fields that edit a scenario, and show work in progress. */
@NullMarked
package org.liftplan.app.ui.forms;

import org.jspecify.annotations.NullMarked;
