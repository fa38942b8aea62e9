package org.liftplan.core.queues.history;

/**
 * A time in which a queue waited below its share. Times are epoch seconds.
 *
 * @param moment within the state that weighs most; the diagnosis replays it
 * @param lackMibSeconds how bad it was in all
 */
public record Episode(
        String queue, long start, long end, long moment, long usedMib, long shareMib, long lackMibSeconds) {
    public long seconds() {
        return end - start;
    }
}
