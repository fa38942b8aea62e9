package org.liftplan.core.queues.fair.scheduler;

import org.jspecify.annotations.Nullable;
import org.liftplan.core.queues.fair.config.AllocationFile;
import org.liftplan.core.queues.fair.config.Resources;
import org.liftplan.core.workload.yarn.SparkShape;

/**
 * An application that asks for a master and some executors, and never finishes.
 *
 * @param master as asked for, overhead included, before YARN rounds it up; likewise {@code executor}
 * @param spark null where it is not known to be Spark
 * @param held the containers that it has at the start, its master included; 0 for one that has yet to arrive
 * @param tasksEnd whether its containers end soon and are asked for again, as MapReduce's do
 */
public record QueueJob(
        String queue,
        String user,
        Resources master,
        Resources executor,
        int executors,
        @Nullable Spark spark,
        int held,
        boolean tasksEnd) {
    /**
     * What is known of a Spark job.
     *
     * @param overheadMib the part of an executor's request that is not heap
     * @param idleShare the part of its executors' time in which they ran no task; NaN where it is not known
     */
    public record Spark(long overheadMib, boolean dynamicAllocation, double idleShare) {}

    public QueueJob {
        queue = AllocationFile.fullName(queue);
    }

    /** A Spark job in cluster mode, with Spark's default overhead on top of each heap. */
    public static QueueJob ofSpark(String queue, long driverHeapMib, long executorHeapMib, int cores, int executors) {
        SparkShape.Request executor = SparkShape.Request.ofHeap(executorHeapMib, cores);
        return new QueueJob(
                queue,
                "",
                new Resources(SparkShape.Request.ofHeap(driverHeapMib, 1).memoryMib(), 1),
                new Resources(executor.memoryMib(), cores),
                executors,
                new Spark(executor.overheadMib(), false, Double.NaN),
                0,
                false);
    }

    /** The largest heap that fits in a request of this size, with Spark's default overhead. */
    public static long heapWithin(long requestMib) {
        long heap = Math.max(0, Math.min(requestMib, (long) (requestMib / 1.1) + 1));
        while (heap > 0 && SparkShape.Request.ofHeap(heap, 1).memoryMib() > requestMib) {
            heap--;
        }
        return heap;
    }

    /** An executor's memory without the overhead, which is taken to be Spark's default where it is not known. */
    public long executorHeapMib() {
        return spark == null ? heapWithin(executor.memoryMib()) : executor.memoryMib() - spark.overheadMib();
    }

    public QueueJob withQueue(String other) {
        return new QueueJob(other, user, master, executor, executors, spark, held, tasksEnd);
    }

    public QueueJob withDriverHeap(long heapMib) {
        Resources size = new Resources(SparkShape.Request.ofHeap(heapMib, 1).memoryMib(), master.vcores());
        return new QueueJob(queue, user, size, executor, executors, spark, held, tasksEnd);
    }

    public QueueJob withExecutorHeap(long heapMib) {
        QueueJob sized = ofSpark(queue, heapMib, heapMib, (int) executor.vcores(), executors);
        return new QueueJob(queue, user, master, sized.executor, executors, sized.spark, held, tasksEnd);
    }

    public QueueJob withExecutorCount(long count) {
        return withExecutors(executor, (int) Math.min(Integer.MAX_VALUE - 1, count), held);
    }

    public QueueJob withExecutorCores(long cores) {
        return withExecutors(new Resources(executor.memoryMib(), cores), executors, held);
    }

    public QueueJob withExecutors(Resources size, int count, int heldNow) {
        return new QueueJob(queue, user, master, size, count, spark, heldNow, tasksEnd);
    }

    public QueueJob withTasksEnding(boolean ending) {
        return new QueueJob(queue, user, master, executor, executors, spark, held, ending);
    }
}
