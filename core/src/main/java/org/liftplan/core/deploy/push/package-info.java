/** Pushing a cluster plan to a workspace: read, compare, confirm, apply. */
@NullMarked
package org.liftplan.core.deploy.push;

import org.jspecify.annotations.NullMarked;
