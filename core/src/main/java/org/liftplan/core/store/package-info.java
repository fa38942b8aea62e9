/** The data folder: its H2 database, its seal and its backups. The only SQL is here. */
@NullMarked
package org.liftplan.core.store;

import org.jspecify.annotations.NullMarked;
