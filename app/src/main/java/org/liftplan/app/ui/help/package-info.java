/** The pages of the Help menu. */
@NullMarked
package org.liftplan.app.ui.help;

import org.jspecify.annotations.NullMarked;
