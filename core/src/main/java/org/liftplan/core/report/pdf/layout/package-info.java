/** Sets text, tables, charts and amounts on pages, whatever they say. */
@NullMarked
package org.liftplan.core.report.pdf.layout;

import org.jspecify.annotations.NullMarked;
