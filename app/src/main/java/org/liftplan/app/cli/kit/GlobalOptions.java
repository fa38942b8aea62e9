package org.liftplan.app.cli.kit;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.service.Liftplan;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** The options that every command takes. */
public final class GlobalOptions {
    /** Under which the root command holds them. */
    public static final String NAME = "global";

    @Option(
            names = "--db",
            paramLabel = "DIR",
            description = "The data folder. Default: the system's folder for your application data.",
            scope = CommandLine.ScopeType.INHERIT)
    private @Nullable Path db;

    @Option(names = "--json", description = "Print JSON, for programs.", scope = CommandLine.ScopeType.INHERIT)
    private boolean json;

    boolean json() {
        return json;
    }

    boolean namesDataFolder() {
        return db != null;
    }

    public Path dataFolder() {
        return db == null ? Liftplan.defaultDataFolder() : db;
    }
}
