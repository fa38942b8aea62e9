/** The import wizard: files and their columns, the questions that move the bill, and the ledger. */
@NullMarked
package org.liftplan.app.ui.wizard;

import org.jspecify.annotations.NullMarked;
