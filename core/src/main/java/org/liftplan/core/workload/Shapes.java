package org.liftplan.core.workload;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.liftplan.core.support.Numbering;
import org.liftplan.core.workload.columns.Column;
import org.liftplan.core.workload.columns.TextPool;

/** The distinct node shapes of a workload. A million jobs have only thousands, so a machine is chosen once for each. */
public final class Shapes {
    /** Those that a shape is worked out from. */
    public static final List<Column> COLUMNS =
            List.of(Column.NODES, Column.CPUS, Column.MEMORY_MIB, Column.GPUS, Column.GPU_TYPE);

    private final List<Shape> shapes = new ArrayList<>();
    private final int[] byRow;

    Shapes(Workload workload) {
        int[] nodes = workload.values(Column.NODES);
        int[] cpus = workload.values(Column.CPUS);
        int[] memory = workload.values(Column.MEMORY_MIB);
        int[] gpus = workload.values(Column.GPUS);
        int[] gpuType = workload.values(Column.GPU_TYPE);
        TextPool types = workload.texts(Column.GPU_TYPE);
        List<String> typeNames =
                IntStream.range(0, types.size()).mapToObj(types::text).toList();
        Numbering indexes = new Numbering();
        byRow = new int[workload.size()];
        for (int row = 0; row < byRow.length; row++) {
            int count = Math.max(1, nodes[row]);
            int nodeCpus = Math.max(1, share(cpus[row], count));
            int nodeMib = share(memory[row], count);
            int nodeGpus = Math.max(0, share(gpus[row], count));
            byRow[row] = indexes.numberOf(nodeCpus, nodeMib, nodeGpus, gpuType[row]);
            if (byRow[row] == shapes.size()) {
                shapes.add(new Shape(nodeCpus, nodeMib, nodeGpus, typeNames.get(gpuType[row])));
            }
        }
    }

    public int size() {
        return shapes.size();
    }

    public int indexOf(int row) {
        return byRow[row];
    }

    public Shape get(int index) {
        return shapes.get(index);
    }

    private static int share(int total, int nodes) {
        return total == Column.UNKNOWN || nodes == 1 ? total : -Math.floorDiv(-total, nodes);
    }
}
