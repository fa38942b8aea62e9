/** The command line: a package for each area, and a class for each command. */
@NullMarked
package org.liftplan.app.cli;

import org.jspecify.annotations.NullMarked;
