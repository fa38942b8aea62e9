/** The Java API: a class for each use case. The window and the command line act only through it. */
@NullMarked
package org.liftplan.core.service;

import org.jspecify.annotations.NullMarked;
