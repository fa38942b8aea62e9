/** What was priced, as files that deploy it: a Cluster Toolkit blueprint, or a Nextflow config for Google Batch. */
@NullMarked
package org.liftplan.core.slurm;

import org.jspecify.annotations.NullMarked;
