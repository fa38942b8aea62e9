package org.liftplan.app.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.control.Slider;
import javafx.scene.control.TableView;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.liftplan.core.workload.Run;

class LongTableTest extends WindowTest {
    @Test
    void everyJobOfALongListCanBeReached(@TempDir Path files) throws IOException {
        dropFiles(Files.write(
                files.resolve("many.txt"),
                Stream.concat(
                                Stream.of("JobID|State|ElapsedRaw|AllocCPUS"),
                                IntStream.rangeClosed(1, 100_003).mapToObj(id -> id + "|COMPLETED|60|1"))
                        .toList()));
        click("#wizard-next-forward");
        click("#wizard-next-forward");
        click("#wizard-finish");
        awaitWords("without storage");
        click("#nav-workload");
        click("#tab-jobs");
        awaitText("#job-count", "100,003 records");
        Slider pages = find("#job-page");

        interact(pages::increment);

        awaitText("#job-range", "Rows 100,001 to 100,003");
        TableView<Run> table = find(".jobs");
        assertThat(table.getItems()).extracting(Run::id).containsExactly("100001", "100002", "100003");
        enter("#job-search", "99999");
        awaitText("#job-count", "1 record");
        assertThat(table.getItems()).extracting(Run::id).containsExactly("99999");
    }
}
