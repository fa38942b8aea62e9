/** What the readers of Hadoop's and Spark's files share. Each tells the import's {@code Findings} what it saw. */
@NullMarked
package org.liftplan.core.ingest.yarn;

import org.jspecify.annotations.NullMarked;
