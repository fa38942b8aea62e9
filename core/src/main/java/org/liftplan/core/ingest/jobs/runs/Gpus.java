package org.liftplan.core.ingest.jobs.runs;

import com.google.common.math.IntMath;
import java.math.RoundingMode;
import java.util.Comparator;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.liftplan.core.ingest.jobs.rows.Amounts;
import org.liftplan.core.ingest.jobs.rows.BadRow;
import org.liftplan.core.ingest.jobs.rows.Cell;
import org.liftplan.core.ingest.jobs.rows.Field;
import org.liftplan.core.ingest.jobs.rows.Row;
import org.liftplan.core.workload.GpuShare;
import org.liftplan.core.workload.columns.Caveat;
import org.liftplan.core.workload.columns.Column;
import org.liftplan.core.workload.columns.SegmentBuilder;

/** Gathers a job's GPUs from whichever columns of its row tell them. One instance is used again for each row. */
final class Gpus {
    private static final String GRES = "gres/";
    private static final Pattern GRES_PREFIX = Pattern.compile("^ *(PER_[A-Z]+:)?(gres[/:])?");

    private final Cell part = new Cell();
    private final SortedMap<String, Integer> byType = new TreeMap<>();
    private String lastType = "";
    private int total;
    private int typed;
    private boolean shared;
    private boolean mps;
    private int sharesInAll;
    private int typedShares;

    void clear() {
        total = Amounts.MISSING;
        typed = Amounts.MISSING;
        shared = false;
        sharesInAll = 0;
        typedShares = 0;
        byType.clear();
    }

    /** Notes that a whole list of resources was seen, so that the job has no GPUs but those in it. */
    void listed() {
        typed = Math.max(0, typed);
    }

    boolean known() {
        return shared || whole() != Amounts.MISSING;
    }

    boolean any() {
        return shared || whole() > 0;
    }

    /** Takes one item of a list of trackable resources, and passes over any that is no GPU. */
    void addTres(Field field, Cell key, Cell value) throws BadRow {
        if (!key.startsWith(GRES)) {
            return;
        }
        int colon = key.find(':', 0);
        boolean share = isShare(part.set(key, GRES.length(), colon));
        if (!share && !part.is("gpu")) {
            return;
        }
        mps = share ? part.is("mps") : mps;
        int count = Allocation.count(field, value);
        if (colon < key.length()) {
            part.set(key, colon + 1, key.length());
            lastType = part.is(lastType) ? lastType : part.toString();
            add(lastType, count, share);
        } else if (share) {
            add("", count, true);
        } else {
            total = count;
        }
    }

    /** A list of generic resources, such as {@code gpu:4}, {@code gpu:v100:4} or {@code PER_NODE:gpu:2}, or a bare count. */
    void readGres(Cell list, int nodes) throws BadRow {
        if (list.last() == '+') {
            return;
        }
        clear();
        listed();
        int times = list.startsWith("PER_NODE:") ? Math.max(1, nodes) : 1;
        for (String item : list.toString().replaceAll("\\([^)]*\\)", "").split(",", -1)) {
            String[] words = GRES_PREFIX.matcher(item).replaceFirst("").split("[:=]", -1);
            if (words.length == 1 && words[0].matches("\\d+")) {
                words = new String[] {"gpu", words[0]};
            }
            boolean share = isShare(part.set(words[0].toLowerCase(Locale.ROOT)));
            if (share || part.is("gpu")) {
                mps = share ? part.is("mps") : mps;
                boolean counted = words.length > 1 && words[words.length - 1].matches("\\d+");
                int count = counted ? Allocation.count(Field.ALLOC_GRES, Cell.of(words[words.length - 1])) : 1;
                add(words.length > (counted ? 2 : 1) ? words[1] : "", count * times, share);
            }
        }
    }

    void readReportColumns(Row row) throws BadRow {
        if (!any() && !row.get(Field.GPUS).isEmpty()) {
            total = Allocation.count(Field.GPUS, row.get(Field.GPUS));
        }
        if (any() && byType.isEmpty() && !row.get(Field.GPU_TYPE).isEmpty()) {
            byType.put(row.get(Field.GPU_TYPE).toString(), 1);
        }
    }

    /** A job that holds part of a GPU needs one on each of its nodes, as a job with a MIG slice does. */
    void write(SegmentBuilder records, int nodes) {
        boolean onlyShares = shared && whole() <= 0;
        records.set(Column.GPUS, onlyShares ? Math.max(1, nodes) : whole());
        if (onlyShares) {
            records.mark(Caveat.SHARED_GPU);
        }
        if (onlyShares && byType.size() < 2) {
            int each = IntMath.divide(Math.max(sharesInAll, typedShares), Math.max(1, nodes), RoundingMode.CEILING);
            records.set(Column.GPU_TYPE, new GpuShare(byType.isEmpty() ? "" : byType.firstKey(), each, mps).type());
        } else if (any() && !byType.isEmpty()) {
            records.set(
                    Column.GPU_TYPE,
                    byType.size() == 1
                            ? byType.firstKey()
                            : byType.entrySet().stream()
                                    .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                                    .map(Map.Entry::getKey)
                                    .collect(Collectors.joining("+")));
        }
    }

    /** {@code gres/gpu} is the total and the typed entries are parts of it, but some sites list only the parts. */
    private int whole() {
        return total == Amounts.MISSING ? typed : total;
    }

    private void add(String type, int count, boolean share) {
        if (share) {
            shared |= count > 0;
            sharesInAll += type.isEmpty() ? count : 0;
            typedShares += type.isEmpty() ? 0 : count;
        } else {
            typed = Math.max(0, typed) + count;
        }
        if (!type.isEmpty()) {
            byType.merge(type, count, Integer::sum);
        }
    }

    private static boolean isShare(Cell name) {
        return name.is("shard") || name.is("mps");
    }
}
