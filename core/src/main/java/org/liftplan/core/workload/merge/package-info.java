/** What keeps overlapping exports from counting a run twice. */
@NullMarked
package org.liftplan.core.workload.merge;

import org.jspecify.annotations.NullMarked;
