/** The ResourceManager's logs, replies and settings. */
@NullMarked
package org.liftplan.core.ingest.yarn;

import org.jspecify.annotations.NullMarked;
