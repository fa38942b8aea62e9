package org.liftplan.core.ingest.slurm.table;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.liftplan.core.ingest.mapping.ColumnMapping;
import org.liftplan.core.ingest.mapping.DecimalMark;
import org.liftplan.core.ingest.mapping.Meaning;
import org.liftplan.core.ingest.mapping.Notation;
import org.liftplan.core.ingest.slurm.rows.BadRow;
import org.liftplan.core.ingest.slurm.values.Quantities;
import org.liftplan.core.ingest.slurm.values.Spelling;
import org.liftplan.core.task.Refusal;

/** What a column's name says of its meaning and its unit. */
public final class Headings {
    /** Names without case, spaces or punctuation. Where a table has two for one meaning, the earlier is read. */
    private static final Map<Meaning, List<String>> NAMES = names();

    private static final Pattern BRACKETED = Pattern.compile("(.+?)\\s*[(\\[](.*)[)\\]]");
    private static final Pattern LAST_WORD =
            Pattern.compile("(.+?)(?:[ _.,/-]+(?:in )?|(?<=[a-z])(?=[A-Z]))([A-Za-z]+)");
    private static final Pattern FORMAT_OPTION =
            Pattern.compile("(?:^|\\s)(?:-[a-zA-Z]*o\\s*|--(?:format|fields)[=\\s]\\s*)[\"']?([\\w%,-]+)");

    private static final Pattern PUNCTUATION = Pattern.compile("[^\\p{L}\\p{N}]");

    private Headings() {}

    static boolean isKnown(String heading) {
        return entry(heading).meaning() != Meaning.NOT_USED;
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
            boolean outranked = Stream.concat(entries.stream(), all.stream().filter(other -> rank(other) < rank(entry)))
                    .anyMatch(other -> other.meaning() == entry.meaning());
            entries.add(
                    outranked ? new ColumnMapping.Entry(entry.name(), Meaning.NOT_USED, Notation.AUTOMATIC) : entry);
        }
        return new ColumnMapping(signature, entries, DecimalMark.AUTOMATIC);
    }

    static String key(String name) {
        return PUNCTUATION.matcher(name.toLowerCase(Locale.ROOT)).replaceAll("");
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
                case "elapsedraw", "ruwallclock" -> Notation.SECONDS;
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
        return new ColumnMapping.Entry(name, Meaning.NOT_USED, Notation.AUTOMATIC);
    }

    private static boolean isTimed(Meaning meaning) {
        return meaning.kind() == Meaning.Kind.TIME || meaning.kind() == Meaning.Kind.DURATION;
    }

    private static Meaning meaningOf(String name) {
        String key = key(name);
        return NAMES.entrySet().stream()
                .filter(names -> names.getValue().contains(key))
                .map(Map.Entry::getKey)
                .findFirst()
                .orElse(Meaning.NOT_USED);
    }

    private static Map<Meaning, List<String>> names() {
        Map<Meaning, String> names = new EnumMap<>(Meaning.class);
        names.put(Meaning.JOB_ID, "jobid jobnumber jobno localjobid idjob id job");
        names.put(Meaning.RAW_JOB_ID, "jobidraw");
        names.put(Meaning.ARRAY_TASK, "arraytask arraytaskid arrayindex jobindex task taskid tasknumber");
        names.put(Meaning.JOB_NAME, "jobname name");
        names.put(Meaning.CLUSTER, "cluster clustername");
        names.put(Meaning.USER, "user username owner login userid");
        names.put(Meaning.ACCOUNT, "account project projectname");
        names.put(Meaning.PARTITION, "partition queue queuename qname");
        names.put(Meaning.QOS, "qos");
        names.put(Meaning.STATE, "state jobstate status jobstatus stat");
        names.put(
                Meaning.SUBMIT,
                "submit submittime submitted submittedat submissiontime submitdate timesubmit qsubtime");
        names.put(Meaning.START, "start starttime started startedat startdate timestart begin");
        names.put(Meaning.END, "end endtime ended endedat enddate timeend finish finished finishedat finishtime");
        names.put(
                Meaning.RUN_TIME,
                "elapsedraw elapsed elapsedtime runtime duration walltimeused usedwalltime resourcesusedwalltime ruwallclock wallclock wallclocktime wallduration walltime wall hours minutes seconds");
        names.put(Meaning.SUSPENDED, "suspended");
        names.put(
                Meaning.TIME_LIMIT,
                "timelimitraw timelimit walltimelimit requestedwalltime walltimerequested resourcelistwalltime");
        names.put(Meaning.NODES, "nnodes nodes nodecount nodecnt numnodes numberofnodes nodect");
        names.put(Meaning.ALLOCATED_NODES, "allocnodes");
        names.put(
                Meaning.CPUS,
                "alloccpus ncpus allocatedcpus cpusallocated cpus cpucount numcpus numberofcpus vcpus cpucores cores corecount numcores ncores numberofcores slots processors nprocs procs resourcesusedncpus resourcelistncpus");
        names.put(Meaning.TASKS, "ntasks");
        names.put(Meaning.MEMORY, "allocmem allocatedmemory memoryallocated totalmemory memory mem ram");
        names.put(
                Meaning.REQUESTED_MEMORY,
                "reqmem reqmemory requestedmemory memoryrequested memrequested memreq resourcelistmem");
        names.put(Meaning.MEMORY_PER_CPU, "mempercpu memorypercpu mempercore memorypercore");
        names.put(Meaning.MEMORY_PER_NODE, "mempernode memorypernode");
        names.put(Meaning.GPUS, "allocgpus gpus ngpus gpucount numgpus numberofgpus gpu resourcelistngpus");
        names.put(Meaning.GPU_MODEL, "gputype gpumodel");
        names.put(Meaning.RESOURCES, "alloctres allocatedtres tresalloc");
        names.put(Meaning.GRES, "allocgres");
        names.put(Meaning.NODE_LIST, "nodelist");
        names.put(Meaning.CPU_TIME_USED, "totalcpu cputimeused resourcesusedcput");
        names.put(Meaning.PEAK_MEMORY, "maxrss peakmemory resourcesusedmem");
        names.put(Meaning.USAGE_IN, "tresusageintot");
        names.put(Meaning.USAGE_OUT, "tresusageouttot");
        Map<Meaning, List<String>> lists = new EnumMap<>(Meaning.class);
        names.forEach((meaning, list) -> lists.put(meaning, List.of(list.split(" ", -1))));
        return lists;
    }
}
