/** What each column of a table is read as: the choices that a user can make, and their stored form. */
@NullMarked
package org.liftplan.core.ingest.mapping;

import org.jspecify.annotations.NullMarked;
