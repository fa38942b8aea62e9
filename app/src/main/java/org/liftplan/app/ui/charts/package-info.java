/** Draws the charts of core with shapes, which take their colours from the theme. */
@NullMarked
package org.liftplan.app.ui.charts;

import org.jspecify.annotations.NullMarked;
