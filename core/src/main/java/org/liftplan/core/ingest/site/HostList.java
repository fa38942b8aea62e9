package org.liftplan.core.ingest.site;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.liftplan.core.scenario.NodeGroup;

/**
 * Expands Slurm's short way of listing hosts, such as {@code cn[08-11,20],rack[1-2]n[1-4]}. A few characters can stand for
 * any number of names, so one instance limits the work for all the lists of an output.
 */
final class HostList {
    private static final int LONGEST_NAME = 255;
    private static final int MOST_LISTED = 1_000_000;

    /** The next part of a list: some letters of a name, ranges in brackets, or the comma between two names. */
    private static final Pattern PART = Pattern.compile("\\G(?:([\\w.-]++)|\\[([\\d,-]++)]|,)");

    private static final Pattern RANGE = Pattern.compile("(\\d{1,9})(?:-(\\d{1,9}))?");

    private long namesMade;

    /** No names at all for text that is not a whole list, as when a narrow column has cut it short. */
    List<String> expand(String list) {
        List<String> names = new ArrayList<>();
        List<String> stems = List.of("");
        Matcher part = PART.matcher(list + ",");
        int end = 0;
        while (part.find()) {
            end = part.end();
            if (part.group().equals(",")) {
                names.addAll(stems);
                stems = List.of("");
                continue;
            }
            List<String> endings = part.group(1) != null ? List.of(part.group(1)) : numbers(part.group(2));
            if (endings.isEmpty() || stems.get(0).length() + endings.get(0).length() > LONGEST_NAME) {
                return List.of();
            }
            Nodes.requireAtMost(names.size() + (long) stems.size() * endings.size(), NodeGroup.MOST_NODES);
            count((long) stems.size() * endings.size());
            stems = stems.stream()
                    .flatMap(stem -> endings.stream().map(stem::concat))
                    .toList();
        }
        return end > list.length() && !names.contains("") ? names : List.of();
    }

    /** A name is usually counted twice, as a number and as a whole. */
    private void count(long names) {
        namesMade += names;
        Nodes.requireAtMost(namesMade / 2, MOST_LISTED, "nodes over all its partitions");
    }

    /** Each number is as wide as the first of its range, so 08-11 gives 08 and 8-11 gives 8. */
    private List<String> numbers(String ranges) {
        List<String> numbers = new ArrayList<>();
        for (String text : ranges.split(",", -1)) {
            Matcher range = RANGE.matcher(text);
            if (!range.matches()) {
                return List.of();
            }
            int first = Integer.parseInt(range.group(1));
            int last = range.group(2) == null ? first : Integer.parseInt(range.group(2));
            if (last < first) {
                return List.of();
            }
            Nodes.requireAtMost(numbers.size() + last - first + 1L, NodeGroup.MOST_NODES);
            count(last - first + 1L);
            for (int number = first; number <= last; number++) {
                String digits = Integer.toString(number);
                numbers.add("0".repeat(Math.max(0, range.group(1).length() - digits.length())) + digits);
            }
        }
        return numbers;
    }
}
