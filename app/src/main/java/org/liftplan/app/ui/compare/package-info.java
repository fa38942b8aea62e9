/** The Compare screen: scenarios side by side, the optimizer, sensitivity, and the cost of staying. */
@NullMarked
package org.liftplan.app.ui.compare;

import org.jspecify.annotations.NullMarked;
