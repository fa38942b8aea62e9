/** The {@code prices} commands. */
@NullMarked
package org.liftplan.app.cli.prices;

import org.jspecify.annotations.NullMarked;
