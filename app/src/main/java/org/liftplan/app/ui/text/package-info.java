/** Numbers, money and dates as the user's locale writes them. */
@NullMarked
package org.liftplan.app.ui.text;

import org.jspecify.annotations.NullMarked;
