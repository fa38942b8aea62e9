/** A cluster plan as Terraform files. */
@NullMarked
package org.liftplan.core.deploy.terraform;

import org.jspecify.annotations.NullMarked;
