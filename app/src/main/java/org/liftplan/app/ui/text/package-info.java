/** The words of the window, and numbers, money and dates as the user's locale writes them. */
@NullMarked
package org.liftplan.app.ui.text;

import org.jspecify.annotations.NullMarked;
