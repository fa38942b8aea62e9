package org.liftplan.core.report;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.workload.Column;
import org.liftplan.core.workload.RunFilter;
import org.liftplan.core.workload.TextPool;
import org.liftplan.core.workload.Workload;

/**
 * Aliases for job names. A scenario picks jobs by patterns such as {@code blast*}, which no alias would match: so each
 * pattern becomes a tag, and an alias carries the tags of the patterns that its name matched.
 */
final class JobMask {
    private final Workload workload;
    private final List<String> globs;

    JobMask(Workload workload, List<Scenario> scenarios) {
        this.workload = workload;
        globs = scenarios.stream()
                .flatMap(scenario -> Stream.concat(
                        Stream.of(scenario.filter()), scenario.rules().stream().map(Scenario.Rule::when)))
                .flatMap(filter -> Stream.ofNullable(filter.name()))
                .distinct()
                .toList();
    }

    /** What takes the place of one of the scenarios' patterns. */
    String glob(String glob) {
        return "*" + tag(globs.indexOf(glob)) + "*";
    }

    /** One for each code of the workload's job names. There can be a million, so none is kept. */
    Stream<String> ofRuns() {
        TextPool names = workload.texts(Column.NAME);
        int[] codes = workload.values(Column.NAME);
        List<BitSet> matching = new ArrayList<>();
        for (String glob : globs) {
            BitSet matched = new BitSet();
            IntStream.range(0, codes.length).filter(filter(glob).on(workload)).forEach(row -> matched.set(codes[row]));
            matching.add(matched);
        }
        return IntStream.range(0, names.size()).mapToObj(code -> {
            String tags = tags(glob -> matching.get(glob).get(code));
            return (code == 0 ? "" : "job-" + code) + (tags.isEmpty() ? "" : " " + tags);
        });
    }

    private String tags(IntPredicate matches) {
        return IntStream.range(0, globs.size())
                .filter(matches)
                .mapToObj(JobMask::tag)
                .collect(Collectors.joining());
    }

    private static String tag(int glob) {
        return "[pattern-" + (glob + 1) + "]";
    }

    private static RunFilter filter(String glob) {
        return new RunFilter(Map.of(), glob, null, RunFilter.Range.OPEN, RunFilter.Range.OPEN, RunFilter.Range.OPEN);
    }
}
