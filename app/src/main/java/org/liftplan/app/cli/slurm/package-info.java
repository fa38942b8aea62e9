/** The commands that deploy what was priced for Slurm runs. */
@NullMarked
package org.liftplan.app.cli.slurm;

import org.jspecify.annotations.NullMarked;
