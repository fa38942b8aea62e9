/** The first screen: a way in for files, the sample, and the stored workloads. */
@NullMarked
package org.liftplan.app.ui.welcome;

import org.jspecify.annotations.NullMarked;
