/** What Terraform exports and pushes share. */
@NullMarked
package org.liftplan.core.deploy;

import org.jspecify.annotations.NullMarked;
