/** The ResourceManager's log, with a class for each kind of line, and the working out of its time zone. */
@NullMarked
package org.liftplan.core.ingest.yarn.log;

import org.jspecify.annotations.NullMarked;
