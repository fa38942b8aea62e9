package org.liftplan.core.ingest.slurm.logs;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;
import org.liftplan.core.ingest.Preview;
import org.liftplan.core.ingest.slurm.rows.Field;
import org.liftplan.core.ingest.slurm.rows.RowSink;

/** A form that needs no mapping. */
public interface JobLog {
    String format();

    /** Whether it is read a line at a time. */
    default boolean hasLines() {
        return true;
    }

    /** The fields of the rows that it gives. */
    List<Field> fields();

    void read(String file, InputStream in, RowSink sink) throws IOException;

    /** The form of a text that begins so, if it is one of these. */
    static Optional<JobLog> of(String head) {
        List<String> lines =
                head.lines().filter(line -> !line.isBlank()).limit(1000).toList();
        if (SacctJson.begins(head)) {
            return Optional.of(new SacctJson());
        }
        if (JobCompletionLog.begins(lines)) {
            return Optional.of(new JobCompletionLog());
        }
        return StandardWorkload.begins(lines) ? Optional.of(new StandardWorkload()) : Optional.empty();
    }

    default Preview preview(String file, InputStream in) throws IOException {
        FirstRows first = new FirstRows();
        read(file, in, first);
        return new Preview(
                file,
                format(),
                fields().stream().map(Field::sacctName).toList(),
                first.rows(),
                first.hasLocalTimes(),
                null,
                Preview.Origin.NONE,
                null,
                null);
    }
}
