package org.liftplan.core.estimate.placement;

import java.util.Arrays;
import java.util.function.IntPredicate;

/**
 * What is free on each node that is up. Nodes are kept sorted by free CPUs, then free memory, then age, each packed into
 * one long, so that the best fit is a binary search.
 */
final class FreeRoom {
    private static final int MEMORY_BITS = 25;
    static final int MOST_MIB = (1 << MEMORY_BITS) - 1;
    /** Stepping over this many nodes is quicker than searching past them. */
    private static final int FEW = 16;

    static final IntPredicate ANY = node -> true;

    private final int nodeBits;
    private long[] sorted = new long[16];
    private long[] keys = new long[16];
    private int[] freeGpus = new int[16];
    private int size;

    /** The place of the node that was last found or changed, which is mostly the next to change. */
    private int lastSeenAt;

    /** The bits that the nodes' numbers do not take hold a node's CPUs: 27 leave room for 2,047, and 20 for 262,143. */
    FreeRoom(int nodeBits) {
        this.nodeBits = nodeBits;
    }

    void open(int node, int cpus, int mib, int gpus) {
        if (node >= keys.length) {
            keys = Arrays.copyOf(keys, node * 2);
            freeGpus = Arrays.copyOf(freeGpus, node * 2);
        }
        if (size == sorted.length) {
            sorted = Arrays.copyOf(sorted, size * 2);
        }
        keys[node] = key(cpus, mib) + node;
        freeGpus[node] = gpus;
        int at = firstFrom(0, keys[node]);
        System.arraycopy(sorted, at, sorted, at + 1, size++ - at);
        sorted[at] = keys[node];
    }

    void close(int node) {
        int at = firstFrom(0, keys[node]);
        System.arraycopy(sorted, at + 1, sorted, at, --size - at);
    }

    /** Frees room on a node, or with negative amounts takes it. */
    void free(int node, int cpus, int mib, int gpus) {
        int from = lastSeenAt < size && sorted[lastSeenAt] == keys[node] ? lastSeenAt : firstFrom(0, keys[node]);
        keys[node] += key(cpus, mib);
        freeGpus[node] += gpus;
        int to = firstFrom(0, keys[node]);
        if (to > from) {
            to--;
            System.arraycopy(sorted, from + 1, sorted, from, to - from);
        } else {
            System.arraycopy(sorted, to, sorted, to + 1, from - to);
        }
        sorted[to] = keys[node];
        lastSeenAt = to;
    }

    /** Writes up to {@code wanted} nodes that have room and are allowed into {@code found}, the tightest first, and tells how many. */
    int find(int cpus, int mib, int gpus, int wanted, IntPredicate allowed, int[] found, int offset) {
        int count = 0;
        int at = firstFrom(0, key(cpus, mib));
        while (at < size && count < wanted) {
            int node = (int) (sorted[at] & ((1 << nodeBits) - 1));
            if (((sorted[at] >> nodeBits) & MOST_MIB) < mib) {
                long enough = key((int) (sorted[at] >> (nodeBits + MEMORY_BITS)), mib);
                at = at + FEW < size && sorted[at + FEW] < enough ? firstFrom(at, enough) : at + 1;
            } else {
                if (freeGpus[node] >= gpus && allowed.test(node)) {
                    found[offset + count++] = node;
                    lastSeenAt = at;
                }
                at++;
            }
        }
        return count;
    }

    int cpus(int node) {
        return (int) (keys[node] >> (nodeBits + MEMORY_BITS));
    }

    int mib(int node) {
        return (int) (keys[node] >> nodeBits) & MOST_MIB;
    }

    int gpus(int node) {
        return freeGpus[node];
    }

    /** A binary search that does not branch on its comparisons, which no processor can foresee. */
    private int firstFrom(int start, long key) {
        int first = start;
        for (int length = size - start; length > 0; length >>>= 1) {
            int half = length >>> 1;
            first += (length - half) & (int) ((sorted[first + half] - key) >> 63);
        }
        return first;
    }

    private long key(int cpus, int mib) {
        return ((long) cpus << (nodeBits + MEMORY_BITS)) + ((long) mib << nodeBits);
    }
}
