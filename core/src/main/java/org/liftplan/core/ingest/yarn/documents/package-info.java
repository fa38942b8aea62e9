/** What comes as JSON or XML: the ResourceManager's REST replies, and the settings files. */
@NullMarked
package org.liftplan.core.ingest.yarn.documents;

import org.jspecify.annotations.NullMarked;
