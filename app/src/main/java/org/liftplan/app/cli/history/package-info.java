/** Commands that import, total and manage histories. */
@NullMarked
package org.liftplan.app.cli.history;

import org.jspecify.annotations.NullMarked;
