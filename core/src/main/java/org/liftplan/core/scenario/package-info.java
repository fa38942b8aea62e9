/** The assumptions behind an estimate, as records; and reading, writing and checking them. */
@NullMarked
package org.liftplan.core.scenario;

import org.jspecify.annotations.NullMarked;
