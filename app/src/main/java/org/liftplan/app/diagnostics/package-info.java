/** The log of unexpected errors, and what a bug report needs. Neither ever holds the user's text. */
@NullMarked
package org.liftplan.app.diagnostics;

import org.jspecify.annotations.NullMarked;
