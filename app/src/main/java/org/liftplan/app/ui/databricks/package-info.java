/** The Databricks screen. */
@NullMarked
package org.liftplan.app.ui.databricks;

import org.jspecify.annotations.NullMarked;
