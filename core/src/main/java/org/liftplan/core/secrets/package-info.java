/** Where tokens and keys are kept: the system's keyring or memory, and never the database. */
@NullMarked
package org.liftplan.core.secrets;

import org.jspecify.annotations.NullMarked;
