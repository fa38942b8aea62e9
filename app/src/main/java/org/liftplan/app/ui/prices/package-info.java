/** The Prices screen. */
@NullMarked
package org.liftplan.app.ui.prices;

import org.jspecify.annotations.NullMarked;
