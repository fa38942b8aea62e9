/** The report as a PDF: real text, vector charts and embedded fonts, drawn with no display. */
@NullMarked
package org.liftplan.core.report.pdf;

import org.jspecify.annotations.NullMarked;
