package org.liftplan.core.ingest;

import java.time.ZoneId;
import java.util.List;

/**
 * What a file cannot say for itself.
 *
 * @param zone the zone of the shell that ran sacct, for times without an offset
 * @param columns sacct's field names, in order, for a file with no header; otherwise empty
 */
public record ReadOptions(ZoneId zone, List<String> columns) {

    public ReadOptions {
        columns = List.copyOf(columns);
    }

    public static ReadOptions in(ZoneId zone) {
        return new ReadOptions(zone, List.of());
    }
}
