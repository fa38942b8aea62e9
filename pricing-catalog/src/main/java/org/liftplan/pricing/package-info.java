/** What things cost on Google Cloud: an immutable, dated catalog of machines and identified rates. */
@NullMarked
package org.liftplan.pricing;

import org.jspecify.annotations.NullMarked;
