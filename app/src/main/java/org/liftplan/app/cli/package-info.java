/** The command line: a class for each command. */
@NullMarked
package org.liftplan.app.cli;

import org.jspecify.annotations.NullMarked;
