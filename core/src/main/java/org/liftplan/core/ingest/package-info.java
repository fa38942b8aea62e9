/** Files to segments, with a ledger that accounts for every row. */
@NullMarked
package org.liftplan.core.ingest;

import org.jspecify.annotations.NullMarked;
