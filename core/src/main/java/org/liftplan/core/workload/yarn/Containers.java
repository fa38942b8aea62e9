package org.liftplan.core.workload.yarn;

import java.util.AbstractList;
import java.util.Collection;
import java.util.Objects;
import java.util.RandomAccess;

/** The containers of one application, packed into an array of numbers, since a cluster has millions. */
public final class Containers extends AbstractList<Container> implements RandomAccess {
    public static final Containers NONE = new Containers(new long[0]);

    private static final int WIDTH = 4;
    private static final int NUMBER_BITS = 40;
    private static final long MASTER = 1L << 62;
    private static final long PREEMPTED = 1L << 61;
    private static final int ATTEMPT_MASK = 0xfffff;

    private final long[] packed;

    private Containers(long[] packed) {
        this.packed = packed;
    }

    public static Containers of(Collection<Container> containers) {
        long[] packed = new long[containers.size() * WIDTH];
        int at = 0;
        for (Container container : containers) {
            packed[at++] = container.number()
                    | (long) (container.attempt() & ATTEMPT_MASK) << NUMBER_BITS
                    | (container.master() ? MASTER : 0)
                    | (container.preempted() ? PREEMPTED : 0);
            packed[at++] = container.startMillis();
            packed[at++] = container.endMillis();
            packed[at++] = (long) container.memoryMib() << Integer.SIZE | Integer.toUnsignedLong(container.vcores());
        }
        return containers.isEmpty() ? NONE : new Containers(packed);
    }

    @Override
    public Container get(int index) {
        int at = Objects.checkIndex(index, size()) * WIDTH;
        long id = packed[at];
        return new Container(
                (int) (id >>> NUMBER_BITS) & ATTEMPT_MASK,
                id & ((1L << NUMBER_BITS) - 1),
                packed[at + 1],
                packed[at + 2],
                (int) (packed[at + 3] >> Integer.SIZE),
                (int) packed[at + 3],
                (id & MASTER) != 0,
                (id & PREEMPTED) != 0);
    }

    @Override
    public int size() {
        return packed.length / WIDTH;
    }
}
