/** Fetches SKUs from Google's Cloud Billing Catalog API and turns them into rates. */
@NullMarked
package org.liftplan.pricing.billing;

import org.jspecify.annotations.NullMarked;
