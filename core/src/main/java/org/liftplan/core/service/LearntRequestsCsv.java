package org.liftplan.core.service;

import static java.nio.charset.StandardCharsets.UTF_8;

import de.siegmar.fastcsv.writer.CsvWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.List;
import org.liftplan.core.estimate.LearntRequest;
import org.liftplan.core.support.Spreadsheets;

/** The memory that recurring jobs should ask for, as CSV for a spreadsheet. */
final class LearntRequestsCsv {
    static final String HEADER = "user,job,cpus,askedMib,learntMib,runs,killedRuns";

    private LearntRequestsCsv() {}

    static void write(List<LearntRequest> requests, OutputStream out) throws IOException {
        Writer text = new OutputStreamWriter(out, UTF_8);
        // Without the mark, Excel reads UTF-8 as its own code page.
        text.write('\uFEFF');
        try (CsvWriter csv = CsvWriter.builder().build(text)) {
            csv.writeRecord(HEADER.split(",", -1));
            requests.forEach(request -> csv.writeRecord(
                    Spreadsheets.asText(request.user()),
                    Spreadsheets.asText(request.job()),
                    Integer.toString(request.cpus()),
                    Integer.toString(request.askedMib()),
                    Integer.toString(request.learntMib()),
                    Long.toString(request.runs()),
                    Long.toString(request.killedRuns())));
        }
    }
}
