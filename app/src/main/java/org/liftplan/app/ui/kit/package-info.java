/** The small parts that every screen is built of. */
@NullMarked
package org.liftplan.app.ui.kit;

import org.jspecify.annotations.NullMarked;
