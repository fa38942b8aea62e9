/** The Estimate screen: assumptions at the left, and what they cost at the right. */
@NullMarked
package org.liftplan.app.ui.estimate;

import org.jspecify.annotations.NullMarked;
