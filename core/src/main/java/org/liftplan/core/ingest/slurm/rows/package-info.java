/** Rows of cells in sacct's own spelling, which every form of history is turned into. */
@NullMarked
package org.liftplan.core.ingest.slurm.rows;

import org.jspecify.annotations.NullMarked;
