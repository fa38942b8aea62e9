/** What every command is built from: the shared options, and printing as tables or JSON. */
@NullMarked
package org.liftplan.app.cli.kit;

import org.jspecify.annotations.NullMarked;
