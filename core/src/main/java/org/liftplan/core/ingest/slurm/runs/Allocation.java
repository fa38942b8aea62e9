package org.liftplan.core.ingest.slurm.runs;

import java.util.Comparator;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.liftplan.core.ingest.slurm.rows.Amounts;
import org.liftplan.core.ingest.slurm.rows.BadRow;
import org.liftplan.core.ingest.slurm.rows.Cell;
import org.liftplan.core.ingest.slurm.rows.Field;
import org.liftplan.core.ingest.slurm.rows.Row;
import org.liftplan.core.ingest.slurm.rows.Tres;
import org.liftplan.core.workload.columns.Caveat;
import org.liftplan.core.workload.columns.Column;
import org.liftplan.core.workload.columns.SegmentBuilder;

/** The nodes, CPUs, memory and GPUs of the job row last read. Each is {@link Amounts#MISSING} where the row does not tell. */
final class Allocation {
    private static final String TYPED_GPU = "gres/gpu:";

    /** Old Slurm printed the flag for "per CPU" as part of the number of MiB. */
    private static final double PER_CPU_FLAG = 2_147_483_648.0;

    private final Tres tres = new Tres();
    private final Cell part = new Cell();
    private final SortedMap<String, Integer> gpusByType = new TreeMap<>();
    private String lastGpuType = "";
    private int nodes;
    private int cpus;
    private int gpus;
    private double memoryMib;
    private boolean memoryAsRequested;

    void read(Row row) throws BadRow {
        nodes = count(Field.NODES, row.get(Field.NODES));
        if (nodes <= 0) {
            nodes = count(Field.ALLOC_NODES, row.get(Field.ALLOC_NODES));
        }
        cpus = count(Field.CPUS, row.get(Field.CPUS));
        gpus = Amounts.MISSING;
        memoryMib = Amounts.MISSING;
        gpusByType.clear();
        Cell list = row.get(Field.ALLOC_TRES);
        // A list that sacct cut short ends in +, and what is left of it cannot be trusted.
        if (!list.isEmpty() && list.last() != '+') {
            readTres(list);
        }
        if (gpus <= 0 && row.has(Field.ALLOC_GRES)) {
            readGres(row.get(Field.ALLOC_GRES));
        }
        readReportColumns(row);
        memoryAsRequested = memoryMib <= 0;
        if (memoryAsRequested) {
            memoryMib = requestedMib(row.get(Field.REQ_MEM));
        }
        if (memoryMib > Integer.MAX_VALUE) {
            throw new BadRow("The job's memory is over 2 PiB, which cannot be right.");
        }
    }

    int nodes() {
        return nodes;
    }

    int cpus() {
        return cpus;
    }

    void write(SegmentBuilder records) {
        records.set(Column.NODES, nodes > 0 ? nodes : Column.UNKNOWN);
        records.set(Column.CPUS, cpus);
        records.set(Column.GPUS, gpus);
        if (memoryMib > 0) {
            records.set(Column.MEMORY_MIB, (int) Math.max(1, Math.round(memoryMib)));
            if (memoryAsRequested) {
                records.mark(Caveat.MEMORY_AS_REQUESTED);
            }
        }
        if (gpus > 0 && !gpusByType.isEmpty()) {
            records.set(
                    Column.GPU_TYPE,
                    gpusByType.size() == 1
                            ? gpusByType.firstKey()
                            : gpusByType.entrySet().stream()
                                    .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                                    .map(Map.Entry::getKey)
                                    .collect(Collectors.joining("+")));
        }
    }

    private void readReportColumns(Row row) throws BadRow {
        if (gpus <= 0 && !row.get(Field.GPUS).isEmpty()) {
            gpus = count(Field.GPUS, row.get(Field.GPUS));
        }
        if (gpus > 0 && gpusByType.isEmpty() && !row.get(Field.GPU_TYPE).isEmpty()) {
            gpusByType.put(row.get(Field.GPU_TYPE).toString(), gpus);
        }
        if (memoryMib <= 0 && !row.get(Field.MEMORY).isEmpty()) {
            memoryMib = mib(Field.MEMORY, row.get(Field.MEMORY));
        }
    }

    /** {@code gres/gpu} is the total and the typed entries are parts of it, but some sites list only the parts. */
    private void readTres(Cell list) throws BadRow {
        int total = Amounts.MISSING;
        int typed = 0;
        for (tres.over(list); tres.next(); ) {
            Cell key = tres.key();
            if (tres.value().isEmpty()) {
                throw BadRow.unreadable(Field.ALLOC_TRES, list, "a list such as cpu=4,mem=8G");
            } else if (key.is("cpu") && cpus <= 0) {
                cpus = count(Field.ALLOC_TRES, tres.value());
            } else if (key.is("node") && nodes <= 0) {
                nodes = count(Field.ALLOC_TRES, tres.value());
            } else if (key.is("mem")) {
                memoryMib = mib(Field.ALLOC_TRES, tres.value());
            } else if (key.is("gres/gpu")) {
                total = count(Field.ALLOC_TRES, tres.value());
            } else if (key.startsWith(TYPED_GPU)) {
                int count = count(Field.ALLOC_TRES, tres.value());
                part.set(key, TYPED_GPU.length(), key.length());
                lastGpuType = part.is(lastGpuType) ? lastGpuType : part.toString();
                gpusByType.put(lastGpuType, count);
                typed += count;
            }
        }
        gpus = total == Amounts.MISSING ? typed : total;
    }

    /** Up to Slurm 20.02: {@code gpu:4} or {@code gpu:v100:4}, among other resources. */
    private void readGres(Cell list) throws BadRow {
        if (list.last() == '+') {
            return;
        }
        gpus = 0;
        for (String item : list.isEmpty()
                ? new String[0]
                : list.toString().replaceAll("\\([^)]*\\)", "").split(",", -1)) {
            String[] words = item.split("[:=]", -1);
            if (words[0].equals("gpu") || words[0].equals("gres/gpu")) {
                boolean counted = words.length > 1 && words[words.length - 1].matches("\\d+");
                int count = counted ? count(Field.ALLOC_GRES, Cell.of(words[words.length - 1])) : 1;
                gpus += count;
                if (words.length > (counted ? 2 : 1)) {
                    gpusByType.merge(words[1], count, Integer::sum);
                }
            }
        }
    }

    /** Up to Slurm 20.11 a final c or n means per CPU or per node; since then it is the job's total. Zero is unstated. */
    private double requestedMib(Cell cell) throws BadRow {
        int per = cell.last();
        if (cell.isEmpty() || per == '?' || per == '+') {
            return Amounts.MISSING;
        }
        double mib = mib(Field.REQ_MEM, per == 'c' || per == 'n' ? part.set(cell, 0, cell.length() - 1) : cell);
        if (mib >= PER_CPU_FLAG && mib < 2 * PER_CPU_FLAG) {
            return (mib - PER_CPU_FLAG) * cpus;
        }
        return mib * (per == 'c' ? cpus : per == 'n' ? nodes : 1);
    }

    private static double mib(Field field, Cell cell) throws BadRow {
        double bytes = Amounts.size(cell, Amounts.MIB);
        if (bytes < 0) {
            throw BadRow.unreadable(field, cell, "an amount of memory such as 4000M");
        }
        return bytes / Amounts.MIB;
    }

    private static int count(Field field, Cell cell) throws BadRow {
        int count = Amounts.count(cell);
        if (count == Amounts.BAD) {
            throw BadRow.unreadable(field, cell, "a whole number");
        }
        return count;
    }
}
