/** The history of a YARN cluster: its applications, their containers, and how it was set up. */
@NullMarked
package org.liftplan.core.workload.yarn;

import org.jspecify.annotations.NullMarked;
