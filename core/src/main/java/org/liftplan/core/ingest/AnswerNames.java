package org.liftplan.core.ingest;

import org.liftplan.core.ingest.mapping.Meaning;

/** What a caller calls each way of answering a {@link Question}, such as a command's options. Remedies are worded with these. */
public record AnswerNames(String meaning, String unit, String columns, String dateOrder, String decimalMark) {
    /** How to say what a column holds. */
    public String meaning(String column, Meaning holds) {
        return meaning + " \"" + column + "=" + holds.key() + "\"";
    }

    /** How to say what a column's unit is. */
    public String unit(String column, String notation) {
        return unit + " \"" + column + "=" + notation + "\"";
    }
}
