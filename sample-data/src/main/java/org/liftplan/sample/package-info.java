/** Seeded generators of made-up histories in real file formats, a package for each kind of cluster. */
@NullMarked
package org.liftplan.sample;

import org.jspecify.annotations.NullMarked;
