/** Reads what {@code scontrol show nodes}, {@code sinfo} and {@code lscpu} print about a site's own machines. */
@NullMarked
package org.liftplan.core.ingest.site;

import org.jspecify.annotations.NullMarked;
