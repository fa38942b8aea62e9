package org.liftplan.core.report;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** The kinds of file that a report can be. */
public enum ReportFormat {
    PDF(".pdf"),
    WORKBOOK(".xlsx"),
    FOCUS(".csv");

    private final String extension;

    ReportFormat(String extension) {
        this.extension = extension;
    }

    /** With its dot. */
    public String extension() {
        return extension;
    }

    /** By the file's extension, in any case. */
    public static Optional<ReportFormat> of(Path file) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        return Arrays.stream(values())
                .filter(format -> name.endsWith(format.extension))
                .findFirst();
    }
}
