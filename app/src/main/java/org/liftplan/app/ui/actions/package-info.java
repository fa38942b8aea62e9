/** What the user can do from anywhere in the window, each defined once, and the menu bar that offers it. */
@NullMarked
package org.liftplan.app.ui.actions;

import org.jspecify.annotations.NullMarked;
