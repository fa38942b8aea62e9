/** The {@code databricks} commands. */
@NullMarked
package org.liftplan.app.cli.databricks;

import org.jspecify.annotations.NullMarked;
