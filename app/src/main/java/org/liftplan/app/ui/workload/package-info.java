/** The Workload screen: what the cluster did, before any pricing. */
@NullMarked
package org.liftplan.app.ui.workload;

import org.jspecify.annotations.NullMarked;
