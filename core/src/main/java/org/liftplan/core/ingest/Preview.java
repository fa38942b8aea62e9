package org.liftplan.core.ingest;

import java.util.List;

/**
 * The start of a file as the importer sees it.
 *
 * @param format such as "sacct text, separated by |"
 * @param localTimes whether the times depend on a time zone
 */
public record Preview(String file, String format, List<Heading> headings, List<List<String>> rows, boolean localTimes) {

    /** A column's name in the file, and what it is read as; empty for a column that is not used. */
    public record Heading(String name, String meaning) {}
}
