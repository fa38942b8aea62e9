/** From VM time and monthly items to money: each charge is a quantity at an identified rate. */
@NullMarked
package org.liftplan.core.estimate.charges;

import org.jspecify.annotations.NullMarked;
