/** Commands for stored scenarios, and for backups of the data folder. */
@NullMarked
package org.liftplan.app.cli.data;

import org.jspecify.annotations.NullMarked;
