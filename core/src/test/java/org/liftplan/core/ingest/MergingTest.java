package org.liftplan.core.ingest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.liftplan.core.ingest.Histories.WHOLE_LAB;
import static org.liftplan.core.ingest.Histories.lab;
import static org.liftplan.core.ingest.Histories.labText;
import static org.liftplan.core.ingest.Histories.read;
import static org.liftplan.core.ingest.Histories.totals;

import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.liftplan.core.Fixtures;

class MergingTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "overlap-1-earlier.txt overlap-2-later.txt",
                "recommended-earlier.txt recommended.txt",
                "duplicates.txt duplicates.txt",
                "parsable2.txt duplicates.txt",
                "window-1-truncated.txt window-2-truncated.txt window-3-truncated.txt",
                "window-2-truncated.txt recommended.txt",
                "json-22.05.json.gz duplicates.txt",
                "jobcomp-filetxt.txt recommended.txt",
                "relative-times.txt recommended.txt",
                "fixed-width-widths.txt recommended.txt",
                "long.txt.gz duplicates.txt"
            })
    void exportsMergeInAnyOrder(String files) {
        List<Reading> imports =
                Arrays.stream(files.split(" ")).map(Histories::lab).collect(Collectors.toCollection(ArrayList::new));
        for (int turn = 0; turn < 2 * imports.size(); turn++) {
            if (turn == imports.size()) {
                Collections.reverse(imports);
            }
            Collections.rotate(imports, 1);
            assertThat(totals(imports.toArray(Reading[]::new))).isEqualTo(WHOLE_LAB);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTC", "Asia/Kolkata", "Europe/Berlin"})
    void theSameRunsReadInAWrongZoneCountOnce(String zone) {
        Reading wrong = Fixtures.read(Fixtures.file("slurm/duplicates.txt"), ZoneId.of(zone));
        assertThat(totals(wrong, lab("recommended.txt"))).isEqualTo(WHOLE_LAB);
        assertThat(totals(lab("duplicates.txt"), wrong)).isEqualTo(WHOLE_LAB);
    }

    @Test
    void theSameRunsWithTheirSecondsDroppedCountOnce() {
        Reading rounded = read(labText("duplicates.txt").replaceAll("T(\\d\\d:\\d\\d):\\d\\d", " $1"), Histories.LAB);
        assertThat(totals(rounded)).isEqualTo(WHOLE_LAB);
        assertThat(totals(rounded, lab("duplicates.txt"))).isEqualTo(WHOLE_LAB);
        assertThat(totals(lab("recommended.txt"), rounded)).isEqualTo(WHOLE_LAB);
    }

    @Test
    void aResizedJobsSecondPartStartsWhereTheFirstEnded() {
        Reading undated =
                read(labText("resized-job.txt").replaceAll("2025-10-(\\d\\d)T(\\d\\d:\\d\\d):\\d\\d", "$1 Oct $2"));
        assertThat(totals(lab("resized-job.txt")).cpuSeconds()).isEqualTo(259_680);
        assertThat(totals(lab("resized-job.txt"), lab("resized-job.txt")).cpuSeconds())
                .isEqualTo(259_680);
        assertThat(totals(undated).cpuSeconds()).isEqualTo(259_680);
    }

    @Test
    void anIdUsedAgainOrByAnotherClusterIsAnotherJob() {
        assertThat(totals(read("""
JobID|Cluster|Submit|Start|ElapsedRaw|NCPUS
7|a|1700000000|1700000000|60|1
7|b|1700000000|1700000000|60|1
7|a|1750000000|1750000000|60|1
""")).runs()).isEqualTo(3);
    }
}
