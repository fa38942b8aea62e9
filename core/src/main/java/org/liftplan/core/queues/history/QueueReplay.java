package org.liftplan.core.queues.history;

import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.queues.config.Resources;
import org.liftplan.core.task.Progress;
import org.liftplan.core.workload.yarn.Application;
import org.liftplan.core.workload.yarn.Container;
import org.liftplan.core.workload.yarn.Containers;
import org.liftplan.core.workload.yarn.SparkAttempt;

/** Walks through all applications in the order of time, and works out each queue's use and share at every change. */
final class QueueReplay {
    private static final double CROWDED = 0.8;
    private static final int MOST_CACHED = 50_000;

    private final List<Lane> lanes;
    private final Function<List<String>, Map<String, Resources>> sharesOf;
    private final Map<BitSet, Map<String, Resources>> cache = new HashMap<>();
    private final @Nullable Resources cluster;
    private final BitSet active = new BitSet();
    private Resources used = Resources.NONE;

    /** An application on its way through its steps. */
    private static final class Cursor {
        final int lane;
        final List<AppCourse.Step> steps;
        int next;
        long time;

        Cursor(int lane, List<AppCourse.Step> steps) {
            this.lane = lane;
            this.steps = steps;
            time = steps.get(0).time();
        }
    }

    /**
     * Replays a history.
     *
     * @param courses in the order of their beginnings
     * @param sharesOf the shares while some queues are active; a queue that it leaves out has none that is known
     * @param cluster null where starvation is not to be judged
     */
    static List<QueueTrack> tracks(
            List<AppCourse> courses,
            Function<List<String>, Map<String, Resources>> sharesOf,
            @Nullable Resources cluster,
            Progress progress) {
        List<String> queues =
                courses.stream().map(course -> course.queue).distinct().toList();
        QueueReplay replay = new QueueReplay(queues, sharesOf, cluster);
        replay.run(courses, progress);
        return replay.lanes.stream().map(lane -> lane.track).toList();
    }

    private QueueReplay(
            List<String> queues, Function<List<String>, Map<String, Resources>> sharesOf, @Nullable Resources cluster) {
        lanes = queues.stream().map(Lane::new).toList();
        this.sharesOf = sharesOf;
        this.cluster = cluster;
    }

    private void run(List<AppCourse> courses, Progress progress) {
        Map<String, Integer> laneOf = new HashMap<>();
        lanes.forEach(lane -> laneOf.put(lane.track.queue(), laneOf.size()));
        BitSet all = new BitSet();
        all.set(0, lanes.size());
        observe(0, all, shares());
        PriorityQueue<Cursor> running = new PriorityQueue<>(Comparator.comparingLong(cursor -> cursor.time));
        Map<String, Resources> shares = shares();
        int begun = 0;
        while (begun < courses.size() || !running.isEmpty()) {
            long time = Math.min(
                    begun < courses.size() ? courses.get(begun).begin : Long.MAX_VALUE,
                    running.isEmpty() ? Long.MAX_VALUE : running.element().time);
            for (; begun < courses.size() && courses.get(begun).begin == time; begun++) {
                AppCourse course = courses.get(begun);
                int lane = laneOf.getOrDefault(course.queue, 0);
                running.add(new Cursor(lane, course.steps()));
                markPreemptions(course.application, lanes.get(lane).track);
                if (begun % 1000 == 0) {
                    progress.advance("Replaying the queues", (double) begun / courses.size());
                }
            }
            BitSet touched = (BitSet) active.clone();
            while (!running.isEmpty() && running.element().time == time) {
                advance(running.remove(), running);
            }
            shares = touched.equals(active) ? shares : shares();
            touched.or(active);
            observe(time, touched, shares);
        }
    }

    private void advance(Cursor cursor, PriorityQueue<Cursor> running) {
        Lane lane = lanes.get(cursor.lane);
        used = used.minus(lane.used);
        lane.change(cursor.next == 0 ? null : cursor.steps.get(cursor.next - 1), cursor.steps.get(cursor.next));
        used = used.plus(lane.used);
        lane.apps += cursor.next == 0 ? 1 : 0;
        if (++cursor.next < cursor.steps.size()) {
            cursor.time = cursor.steps.get(cursor.next).time();
            running.add(cursor);
        } else {
            lane.apps--;
        }
        active.set(cursor.lane, lane.apps > 0);
    }

    private void observe(long time, BitSet which, Map<String, Resources> shares) {
        Resources free = cluster == null ? null : cluster.minus(used);
        boolean crowded = cluster != null && used.dominantShareOf(cluster) > CROWDED;
        for (int i = which.nextSetBit(0); i >= 0; i = which.nextSetBit(i + 1)) {
            lanes.get(i).observe(time, shares.get(lanes.get(i).track.queue()), free, crowded);
        }
    }

    private Map<String, Resources> shares() {
        if (cache.size() > MOST_CACHED / Math.max(1, lanes.size() / 10)) {
            cache.clear();
        }
        return cache.computeIfAbsent(
                (BitSet) active.clone(),
                key -> sharesOf.apply(
                        key.stream().mapToObj(i -> lanes.get(i).track.queue()).toList()));
    }

    private static void markPreemptions(Application application, QueueTrack track) {
        for (Container container :
                application.preemptedContainers() == 0 ? Containers.NONE : application.containers()) {
            if (container.preempted() && container.endMillis() != Application.UNKNOWN) {
                track.preempted(AppCourse.seconds(container.endMillis()), Math.max(0, container.memoryMib()));
            }
        }
        for (SparkAttempt attempt :
                application.containers().isEmpty() ? application.spark() : List.<SparkAttempt>of()) {
            attempt.executors().stream()
                    .filter(SparkAttempt.Executor::preempted)
                    .forEach(executor -> track.preempted(
                            AppCourse.seconds(executor.endMillis()),
                            attempt.shape().executor().memoryMib()));
        }
    }
}
