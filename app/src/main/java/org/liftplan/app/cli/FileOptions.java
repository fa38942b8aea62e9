package org.liftplan.app.cli;

import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.ingest.ReadOptions;
import picocli.CommandLine.Option;

/** The options of every command that reads history files. */
final class FileOptions {
    @Option(
            names = "--timezone",
            paramLabel = "ZONE",
            description =
                    "The zone of the export's local times, such as Europe/Berlin. Default: the workload's, else this computer's.")
    private @Nullable ZoneId zone;

    @Option(
            names = "--columns",
            paramLabel = "FIELD",
            split = ",",
            description = "sacct's field names, in order, for a file with no header.")
    private List<String> columns = new ArrayList<>();

    ReadOptions toOptions(ZoneId otherwise) {
        return new ReadOptions(zone == null ? otherwise : zone, columns);
    }

    boolean anyGiven() {
        return zone != null || !columns.isEmpty();
    }
}
