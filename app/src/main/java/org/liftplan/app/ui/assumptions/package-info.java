/** The form of a scenario's assumptions, a class for each group of them. */
@NullMarked
package org.liftplan.app.ui.assumptions;

import org.jspecify.annotations.NullMarked;
