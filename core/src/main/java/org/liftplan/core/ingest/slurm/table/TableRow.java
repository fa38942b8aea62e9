package org.liftplan.core.ingest.slurm.table;

import java.util.List;

/** The cells of one row, and the line on which it begins. */
public record TableRow(long line, List<String> cells) {
    /** Blank past the last cell. */
    public String cell(int column) {
        return column < cells.size() ? cells.get(column) : "";
    }

    public boolean isBlank() {
        return cells.stream().allMatch(String::isBlank);
    }
}
