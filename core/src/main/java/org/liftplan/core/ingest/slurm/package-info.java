/** Slurm's accounting output: splitting it into cells, and what the cells mean. */
@NullMarked
package org.liftplan.core.ingest.slurm;

import org.jspecify.annotations.NullMarked;
