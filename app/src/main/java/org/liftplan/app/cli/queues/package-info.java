/** The {@code queues} commands. */
@NullMarked
package org.liftplan.app.cli.queues;

import org.jspecify.annotations.NullMarked;
