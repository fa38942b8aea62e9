package org.liftplan.core.ingest.slurm;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** The cells of the row being read, by column or by field. A field that the file lacks is an empty cell. */
final class Row {
    private static final Cell ABSENT = new Cell();

    private final Cell[] byColumn;
    private final Map<Field, Cell> byField = new EnumMap<>(Field.class);

    Row(Layout layout) {
        byColumn = new Cell[layout.size()];
        for (int column = 0; column < byColumn.length; column++) {
            byColumn[column] = new Cell();
            byField.putIfAbsent(layout.field(column), byColumn[column]);
        }
    }

    Cell column(int column) {
        return byColumn[column];
    }

    Cell get(Field field) {
        Cell cell = byField.get(field);
        return cell == null ? ABSENT : cell;
    }

    boolean has(Field field) {
        return byField.containsKey(field);
    }

    Cell id() {
        return get(has(Field.JOB_ID) ? Field.JOB_ID : Field.JOB_ID_RAW);
    }

    /** A step's id is its job's, a dot and a name. */
    boolean isStep() {
        return id().contains('.');
    }

    List<String> texts() {
        return Arrays.stream(byColumn).map(Cell::toString).toList();
    }
}
