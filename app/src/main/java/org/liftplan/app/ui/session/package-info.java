/** The state that all screens share, and the threads that keep work off the window's. */
@NullMarked
package org.liftplan.app.ui.session;

import org.jspecify.annotations.NullMarked;
