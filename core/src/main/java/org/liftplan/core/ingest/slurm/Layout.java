package org.liftplan.core.ingest.slurm;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** The columns of a file, in order. */
final class Layout {
    private final List<String> names;
    private final List<Field> fields;

    Layout(List<String> names) {
        this.names = List.copyOf(names);
        this.fields = names.stream().map(Field::named).toList();
    }

    int size() {
        return fields.size();
    }

    List<String> names() {
        return names;
    }

    Field field(int column) {
        return fields.get(column);
    }

    /** The first column of a field, or -1. */
    int columnOf(Field field) {
        return fields.indexOf(field);
    }

    boolean hasAny(Field... wanted) {
        return Arrays.stream(wanted).anyMatch(fields::contains);
    }

    /** How many of the columns are fields that are read. */
    long recognised() {
        return fields.stream().filter(field -> !field.meaning().isEmpty()).count();
    }

    /** Why no run could be priced from these columns, if that is so. */
    Optional<String> lack() {
        if (!hasAny(Field.ELAPSED, Field.ELAPSED_RAW) && !(hasAny(Field.START) && hasAny(Field.END))) {
            return Optional.of("has no time column (Elapsed, or Start and End), so nothing in it can be priced.");
        }
        if (!hasAny(Field.CPUS, Field.ALLOC_TRES)) {
            return Optional.of(
                    "does not say how many CPUs each job had (AllocCPUS or AllocTRES), so it cannot be priced.");
        }
        if (!hasAny(Field.JOB_ID, Field.JOB_ID_RAW)) {
            return Optional.of(
                    "has no JobID column, so jobs cannot be told from their steps, and would be counted twice.");
        }
        return Optional.empty();
    }
}
