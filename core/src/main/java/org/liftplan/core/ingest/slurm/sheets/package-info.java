/** The sheets of an Excel workbook, as tables. */
@NullMarked
package org.liftplan.core.ingest.slurm.sheets;

import org.jspecify.annotations.NullMarked;
