/** Writes streamed cells, styles and charts, whatever they say. */
@NullMarked
package org.liftplan.core.report.excel.cells;

import org.jspecify.annotations.NullMarked;
