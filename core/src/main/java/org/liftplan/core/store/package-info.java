/** The H2 database: column chunks and versioned documents. The only SQL is here. */
@NullMarked
package org.liftplan.core.store;

import org.jspecify.annotations.NullMarked;
