package org.liftplan.core.ingest.yarn;

import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongUnaryOperator;
import java.util.function.UnaryOperator;
import org.liftplan.core.ingest.Reading;
import org.liftplan.core.ingest.ReadingBuilder;
import org.liftplan.core.task.Words;
import org.liftplan.core.workload.yarn.Application;
import org.liftplan.core.workload.yarn.YarnHistory;
import org.liftplan.core.workload.yarn.YarnMerge;

/** Collects the YARN history of one import. A row of its ledger is one application as one file tells it. */
public final class Findings {
    /** Names may all differ, so the pool starts again when it is this large. */
    private static final int MOST_SHARED = 50_000;

    private record Log(String file, List<Trail> trails) {}

    private final ZoneId zone;
    private final ReadingBuilder reading = new ReadingBuilder();
    private final YarnMerge merge = new YarnMerge();
    private final ClusterFacts cluster = new ClusterFacts();
    private final Map<String, String> texts = new HashMap<>();
    private final Map<String, String> names = new HashMap<>();
    private final LogZone allLogs = new LogZone();
    private final List<Log> unzoned = new ArrayList<>();
    private long rows;
    private long others;
    private boolean assumedZone;

    /** {@code zone} is for the logs whose own cannot be worked out. */
    public Findings(ZoneId zone) {
        this.zone = zone;
    }

    public void add(Application seen) {
        rows++;
        merge.add(seen);
    }

    public void reject(String file, long line, String reason) {
        others++;
        reading.reject(file, line, reason);
    }

    public void note(String sentence) {
        reading.note(sentence);
    }

    public ClusterFacts cluster() {
        return cluster;
    }

    /** One copy of a text that many applications have. */
    public String shared(String text) {
        return pooled(texts, text, UnaryOperator.identity());
    }

    /** An application's name, less any password in it. */
    public String name(String text) {
        return pooled(names, text, Secrets::screenedName);
    }

    /** Grows with every application, fact and rejected row. */
    public long count() {
        return rows + others + cluster.count();
    }

    /** Whether the given zone had to be taken on trust. Known after {@link #finish()}. */
    public boolean assumedZone() {
        return assumedZone;
    }

    public Reading finish() {
        List<String> assumed = new ArrayList<>();
        for (Log log : unzoned) {
            for (Trail trail : log.trails()) {
                merge.exactSubmitMillis(trail.id).ifPresent(exact -> allLogs.observe(trail.submitted, exact));
            }
        }
        LongUnaryOperator clock = allLogs.clock(zone);
        for (Log log : unzoned) {
            if (!allLogs.isKnown() && log.trails().stream().anyMatch(Trail::hasWallTimes)) {
                assumed.add(log.file());
            }
            settle(log.trails(), clock);
        }
        assumedZone = !assumed.isEmpty();
        if (assumedZone) {
            note("The times in " + assumed.get(0)
                    + (assumed.size() > 1 ? " and " + Words.count(assumed.size() - 1L, "other log") : "")
                    + " were taken to be in " + zone
                    + ", since nothing in the files shows their zone. If that is wrong,"
                    + " choose the ResourceManager's time zone, or add its summary lines.");
        }
        reading.yarn(new YarnHistory(merge.applications(), cluster.toCluster()), rows);
        return reading.build();
    }

    /** A log that does not show its own zone waits for the other files, which may. */
    void addLog(String file, List<Trail> trails, LogZone own) {
        rows += trails.stream().filter(trail -> !trail.summarised).count();
        if (own.isKnown()) {
            allLogs.addAll(own);
            settle(trails, own.clock(zone));
        } else {
            unzoned.add(new Log(file, trails));
        }
    }

    /** Empties the list as it goes, so that the containers are not held twice. */
    private void settle(List<Trail> trails, LongUnaryOperator clock) {
        Collections.reverse(trails);
        while (!trails.isEmpty()) {
            merge.add(trails.remove(trails.size() - 1).toApplication(clock));
        }
    }

    private static String pooled(Map<String, String> pool, String text, UnaryOperator<String> kept) {
        if (pool.size() >= MOST_SHARED) {
            pool.clear();
        }
        return pool.computeIfAbsent(text, kept);
    }
}
