/** The way in for files: each is handed to the reader of its format. */
@NullMarked
package org.liftplan.core.ingest.files;

import org.jspecify.annotations.NullMarked;
