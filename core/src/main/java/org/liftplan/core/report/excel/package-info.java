/** The estimate as an Excel workbook whose costs are formulas of quantities and prices. */
@NullMarked
package org.liftplan.core.report.excel;

import org.jspecify.annotations.NullMarked;
