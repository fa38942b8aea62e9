/** The window: its frame here, and a package for each screen, with a view and a view model. */
@NullMarked
package org.liftplan.app.ui;

import org.jspecify.annotations.NullMarked;
