/** The entry point, which opens the window or runs the command line. */
@NullMarked
package org.liftplan.app;

import org.jspecify.annotations.NullMarked;
