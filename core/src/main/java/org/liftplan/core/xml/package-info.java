/** Reading XML that came from elsewhere. */
@NullMarked
package org.liftplan.core.xml;

import org.jspecify.annotations.NullMarked;
