/** The search for the cheapest few machine types, as a facility-location problem over numbered machines. */
@NullMarked
package org.liftplan.core.estimate.types;

import org.jspecify.annotations.NullMarked;
