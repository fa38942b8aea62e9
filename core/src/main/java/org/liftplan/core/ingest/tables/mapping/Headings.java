package org.liftplan.core.ingest.tables.mapping;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.liftplan.core.ingest.jobs.rows.BadRow;
import org.liftplan.core.ingest.jobs.rows.Field;
import org.liftplan.core.ingest.mapping.ColumnMapping;
import org.liftplan.core.ingest.mapping.DecimalMark;
import org.liftplan.core.ingest.mapping.Meaning;
import org.liftplan.core.ingest.mapping.Notation;
import org.liftplan.core.ingest.tables.values.Quantities;
import org.liftplan.core.ingest.tables.values.Spelling;
import org.liftplan.core.task.Refusal;

/** Infers a column's meaning and unit from its heading. */
public final class Headings {
    /** Names without case, spaces or punctuation. Where a table has two for one meaning, the earlier is read. */
    private static final Map<Meaning, List<String>> NAMES = KnownHeadings.byMeaning();

    private static final Map<String, Meaning> MEANINGS = NAMES.entrySet().stream()
            .flatMap(names -> names.getValue().stream().map(name -> Map.entry(name, names.getKey())))
            .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue, (first, later) -> first));

    private static final Pattern BRACKETED = Pattern.compile("(.+?)\\s*[(\\[](.*)[)\\]]");
    private static final Pattern LAST_WORD =
            Pattern.compile("(.+?)(?:[ _.,/-]+(?:in )?|(?<=[a-z])(?=[A-Z]))([A-Za-z]+)");
    private static final Pattern FORMAT_OPTION =
            Pattern.compile("(?:^|\\s)(?:-[a-zA-Z]*o\\s*|--(?:format|fields)[=\\s]\\s*)[\"']?([\\w%,-]+)");

    private static final Pattern NOT_AS_RUN = Pattern.compile("limit|req|max|wait|queue|prio|energy|exit");
    private static final Pattern WALL = Pattern.compile("wall|hours|minutes|seconds");
    private static final Pattern SAYS_USED = Pattern.compile("used|ruwall|duration|actual|elapsed");
    private static final Pattern REQUESTED_CPUS =
            Pattern.compile("reqtres|(num)?(req(uested)?(cpu|core|processor)s|(cpu|core|processor)sreq(uested)?)");
    private static final Pattern PUNCTUATION = Pattern.compile("[^\\p{L}\\p{N}]");

    private Headings() {}

    static boolean isKnown(String heading) {
        return entry(heading).meaning() != Meaning.NOT_USED;
    }

    /** Whether a heading says so little that the column's meaning may be guessed from its values. */
    static boolean mayBeGuessed(String heading) {
        return !isKnown(heading)
                && Field.named(heading) == Field.OTHER
                && !NOT_AS_RUN.matcher(key(heading)).find();
    }

    /** Whether a heading is the run time in some reports and the time limit in others, as Walltime is. */
    static boolean mayBeLimit(String heading) {
        String key = key(heading);
        return entry(heading).meaning() == Meaning.RUN_TIME
                && WALL.matcher(key).lookingAt()
                && !SAYS_USED.matcher(key).find();
    }

    /** A name by which a list of fields would give a column its meaning. */
    static String nameOf(ColumnMapping.Entry column) {
        return Stream.of(
                        column.name().replace(" ", ""),
                        MappedFields.asWritten(column).sacctName())
                .filter(name -> !name.contains(" ") && entry(name).meaning() == column.meaning())
                .findFirst()
                .orElseGet(
                        () -> NAMES.getOrDefault(column.meaning(), List.of("")).get(0));
    }

    static boolean isRequestedCpus(String heading) {
        return REQUESTED_CPUS.matcher(key(heading)).matches();
    }

    /** The unit that a heading gives, if it suits a meaning. */
    static Notation unitOf(String heading, Meaning meaning) {
        ColumnMapping.Entry named = entry(heading);
        return named.meaning().kind() == meaning.kind() ? named.notation() : Notation.AUTOMATIC;
    }

    /** The mapping for a list of sacct's fields, or for a whole command that holds one. */
    public static ColumnMapping ofFieldList(String text) {
        String joined = text.replaceAll("\\\\\\R", "").replaceAll(",\\s+", ",").strip();
        Matcher option = FORMAT_OPTION.matcher(joined);
        List<String> lists = option.results().map(found -> found.group(1)).toList();
        String list = lists.isEmpty() ? joined : String.join(",", lists);
        List<String> names = Arrays.stream(list.split("[,|]", -1))
                .map(name -> name.replaceAll("%-?\\d*|[\"']", "").strip())
                .filter(name -> !name.isEmpty())
                .toList();
        ColumnMapping mapping = mapping("", names);
        if (names.stream().noneMatch(Headings::isKnown)) {
            throw new Refusal(
                    "No sacct fields were found in " + BadRow.quote(text)
                            + ". Give a list such as JobID,User,Start,Elapsed,AllocCPUS, or the whole command with its -o option.");
        }
        return mapping;
    }

    static ColumnMapping mapping(String signature, List<String> names) {
        List<ColumnMapping.Entry> all = names.stream().map(Headings::entry).toList();
        List<ColumnMapping.Entry> entries = new ArrayList<>();
        for (ColumnMapping.Entry entry : all) {
            boolean outranked = Stream.concat(
                            entries.stream(),
                            all.stream()
                                    .filter(other -> other.meaning() == entry.meaning() && rank(other) < rank(entry)))
                    .anyMatch(other -> other.meaning() == entry.meaning());
            entries.add(outranked ? ColumnMapping.Entry.unused(entry.name()) : entry);
        }
        ColumnMapping mapping = new ColumnMapping(signature, entries, DecimalMark.AUTOMATIC);
        // Other schedulers mean the CPU time that was used by this name, so it counts only among sacct's own fields.
        boolean complete = mapping.countsCpus() && (mapping.hasAny(Meaning.RUN_TIME) || Durations.hasDates(mapping));
        int held = mapping.columnOf(Meaning.CPU_TIME_HELD);
        return held >= 0 && (complete || !MappingInference.isSacct(mapping))
                ? mapping.withMeaning(held, Meaning.NOT_USED)
                : mapping;
    }

    static String key(String name) {
        String lower = name.toLowerCase(Locale.ROOT);
        for (int at = 0; at < lower.length(); at++) {
            if (!Character.isLetterOrDigit(lower.charAt(at))) {
                return PUNCTUATION.matcher(lower).replaceAll("");
            }
        }
        return lower;
    }

    private static int rank(ColumnMapping.Entry entry) {
        List<String> names = NAMES.getOrDefault(entry.meaning(), List.of());
        String key = key(entry.name());
        return names.contains(key)
                ? names.indexOf(key)
                : IntStream.range(0, names.size())
                        .filter(i -> key.startsWith(names.get(i)))
                        .findFirst()
                        .orElse(names.size());
    }

    private static ColumnMapping.Entry entry(String heading) {
        String name = Spelling.plain(heading);
        Meaning meaning = meaningOf(name);
        if (meaning != Meaning.NOT_USED) {
            Notation unit = switch (key(name)) {
                case "elapsedraw", "cputimeraw", "ruwallclock" -> Notation.SECONDS;
                case "timelimitraw" -> Notation.MINUTES;
                case "maxrss" -> Notation.BYTES;
                case "totalcpu" -> Notation.MINUTES_SECONDS;
                default -> Quantities.unitNamed(key(name), meaning.kind());
            };
            return new ColumnMapping.Entry(name, meaning, unit);
        }
        for (Pattern pattern : List.of(BRACKETED, LAST_WORD)) {
            Matcher split = pattern.matcher(name);
            Meaning stem = split.matches() ? meaningOf(split.group(1)) : Meaning.NOT_USED;
            if (stem == Meaning.NOT_USED) {
                continue;
            }
            // Anything else in brackets, such as "(per node)" or "(requested)", may change the meaning.
            Notation unit = Quantities.unitNamed(split.group(2).strip(), stem.kind());
            if (unit != Notation.AUTOMATIC
                    || (pattern.equals(BRACKETED)
                            && split.group(2).matches(isTimed(stem) ? "(?i)[dmyhs:/. -]*|local|utc" : "(?i)count"))) {
                return new ColumnMapping.Entry(name, stem, unit);
            }
        }
        return ColumnMapping.Entry.unused(name);
    }

    private static boolean isTimed(Meaning meaning) {
        return meaning.kind() == Meaning.Kind.TIME || meaning.kind() == Meaning.Kind.DURATION;
    }

    private static Meaning meaningOf(String name) {
        return MEANINGS.getOrDefault(key(name), Meaning.NOT_USED);
    }
}
