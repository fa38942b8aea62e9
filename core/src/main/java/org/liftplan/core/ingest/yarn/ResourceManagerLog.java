package org.liftplan.core.ingest.yarn;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.liftplan.core.workload.yarn.Application.UNKNOWN;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.ingest.yarn.YarnIds.ContainerId;
import org.liftplan.core.task.Words;
import org.liftplan.core.workload.yarn.Application.Source;
import org.liftplan.core.workload.yarn.Application.Stage;
import org.liftplan.core.workload.yarn.Container;
import org.liftplan.core.workload.yarn.YarnCluster;

/**
 * Reads a ResourceManager's log, or the audit or summary lines taken from it. A line is known by the words around an id
 * in it, so that its prefix can be anything.
 */
public final class ResourceManagerLog {
    private static final List<String> MESSAGES = List.of(
            "appId=application_",
            "OPERATION=AM ",
            "OPERATION=Submit Application",
            "OPERATION=Application Finished",
            "Accepted application application_",
            "Assigned container container_",
            "Starting ResourceManager");
    private static final List<String> LOGGERS = List.of(
            "RMAuditLogger",
            "server.resourcemanager.",
            " resourcemanager.",
            "RMAppImpl",
            "RMContainerImpl",
            "FairScheduler",
            "CapacityScheduler");
    private static final Pattern LEVEL = Pattern.compile("\\b(INFO|WARN|ERROR|DEBUG)\\b");
    private static final JsonFactory JSON = new JsonFactory();
    private static final String APPLICATION = "application";
    private static final String CONTAINER = "container";
    private static final String TRANSITION = " Container Transitioned from ";
    private static final int LONGEST_SUMMARY = 1 << 18;

    private final String file;
    private final Findings findings;
    private final ByteLines lines;
    private final Stamps stamps = new Stamps();
    private final LogZone zone = new LogZone();
    private final ClusterLines cluster;
    private final Map<String, Trail> trails = new LinkedHashMap<>();
    private Trail lastTrail = new Trail("");
    private long untimed;
    /** The first line of an audit entry whose diagnostics run over several lines before its id. */
    private @Nullable String openAudit;
    /** A summary that has not come to its end, which old versions break at each line end in a name. */
    private @Nullable StringBuilder openSummary;

    private long openSummaryLine;

    private ResourceManagerLog(String file, InputStream in, Findings findings) {
        this.file = file;
        this.findings = findings;
        this.lines = new ByteLines(in);
        this.cluster = new ClusterLines(findings.cluster(), stamps);
    }

    public static boolean begins(String head) {
        return MESSAGES.stream().anyMatch(head::contains)
                || LOGGERS.stream()
                        .filter(head::contains)
                        .anyMatch(logger -> head.lines()
                                .anyMatch(line -> line.contains(logger)
                                        && LEVEL.matcher(line).find()));
    }

    public static void read(String file, InputStream in, Findings findings) throws IOException {
        new ResourceManagerLog(file, in, findings).readAll();
    }

    private void readAll() throws IOException {
        for (String line = lines.next(); line != null; line = lines.next()) {
            String plain = Scan.isAt(line, 0, '{') ? unwrapped(line) : line;
            if (openSummary == null || !continuesSummary(openSummary, plain)) {
                read(plain);
            }
        }
        if (openSummary != null) {
            rejectSummary();
        }
        if (untimed > 0) {
            findings.note(file + " has " + Words.count(untimed, "container line") + " with no date and time that can be"
                    + " read, so those containers are missing from the timelines.");
        }
        List<Trail> all = new ArrayList<>(trails.values());
        trails.clear();
        findings.addLog(file, all, zone);
    }

    private void read(String line) {
        boolean hasId = false;
        for (int mark = line.indexOf('_'); mark >= 0; mark = line.indexOf('_', mark + 1)) {
            if (Scan.isAt(line, mark - 1, 'n') && Scan.isBefore(line, mark, APPLICATION)) {
                hasId = true;
                if (readAtApplication(line, mark - APPLICATION.length())) {
                    return;
                }
            } else if (Scan.isAt(line, mark - 1, 'r') && Scan.isBefore(line, mark, CONTAINER)) {
                hasId = true;
                if (readAtContainer(line, mark - CONTAINER.length())) {
                    return;
                }
            } else {
                hasId |= Scan.isDigit(line, mark + 13);
            }
        }
        if (line.contains("=Application Finished")) {
            openAudit = line;
        } else if (!hasId) {
            cluster.read(line);
        }
    }

    /** Whether the line is done with. */
    private boolean readAtApplication(String line, int id) {
        int key = id + APPLICATION.length() + 1;
        int end = YarnIds.endOfKey(line, key);
        // grep keeps only the first line of a failure's entry, which names the application in its diagnostics alone.
        if (Scan.isBefore(line, id, "APPID=") || Scan.isBefore(line, id, "PERMISSIONS=Application ")) {
            readAudit(line, id, end);
        } else if (Scan.isBefore(line, id, "appId=")
                && (line.startsWith(",name=", end) || line.contains("ApplicationSummary"))) {
            if (!readSummary(line, id - "appId=".length(), lines.number())) {
                openSummary = new StringBuilder(line.substring(id - "appId=".length()));
                openSummaryLine = lines.number();
            }
        } else if (end < 0) {
            return false;
        } else if (line.startsWith(" State change from ", end)) {
            readStateChange(line, id, end);
        } else if (Scan.isBefore(line, id, "Accepted application ")) {
            Trail trail = logged(line, key, end);
            trail.user = findings.shared(Scan.wordAfter(line, "from user: ", end));
            trail.queue = findings.shared(Scan.wordAfter(line, "in queue: ", end));
        } else if (Scan.isBefore(line, id, "app_id=") && line.contains("Making reservation")) {
            logged(line, key, end).waitAt(stamps.of(line, id));
        } else if (Scan.isBefore(line, id, "launch time for applicationId: ")) {
            zone.observe(stamps.of(line, id), Scan.numberAfter(line, "launchTime:", end));
        } else {
            return false;
        }
        return true;
    }

    private boolean readAtContainer(String line, int id) {
        int after = line.indexOf(' ', id);
        boolean transition = line.startsWith(TRANSITION, after);
        if (transition && !isEnding(line, after + TRANSITION.length())) {
            return true;
        }
        boolean starts = Scan.isBefore(line, id, "Assigned container ");
        boolean ends = transition || Scan.isBefore(line, id, "Released container ");
        boolean preempted = Scan.isBefore(line, id, "containerId=") && line.contains("AM container preempted");
        if (!starts && !ends && !preempted) {
            if (Scan.isBefore(line, id, "Preempting container ") && line.contains(" from queue: ")) {
                findings.cluster().sawRules(stamps.of(line, id), YarnCluster.PreemptionRules.NEW);
            }
            return false;
        }
        ContainerId container = containerAt(line, id + CONTAINER.length() + 1);
        if (container != null) {
            Trail trail = logged(line, container.keyFrom(), container.keyTo());
            long stamp = preempted ? UNKNOWN : timeOfContainer(line, id);
            boolean master = preempted && !line.contains("Non-AM");
            add(trail, container, line, starts ? stamp : UNKNOWN, ends ? stamp : UNKNOWN, master, preempted);
        }
        return true;
    }

    /** In Hadoop 3 this is a container's only end where the audit lines go to a file of their own. */
    private static boolean isEnding(String line, int from) {
        int to = line.indexOf(' ', from) + " to ".length();
        return (line.startsWith("COMPLETED", to)
                        || line.startsWith("RELEASED", to)
                        || line.startsWith("KILLED", to)
                        || line.startsWith("EXPIRED", to))
                && (line.startsWith("RUNNING", from)
                        || line.startsWith("ACQUIRED", from)
                        || line.startsWith("ALLOCATED", from));
    }

    private void readStateChange(String line, int id, int end) {
        Trail trail = logged(line, id + APPLICATION.length() + 1, end);
        switch (Scan.wordAfter(line, " to ", end)) {
            case "NEW_SAVING" -> submit(trail, stamps.of(line, id));
            case "RUNNING" -> trail.reach(Stage.RUNNING);
            case "FINAL_SAVING", "FINISHING" -> trail.live = true;
            case "FINISHED" -> trail.end(stamps.of(line, id), "");
            case "FAILED" -> trail.end(stamps.of(line, id), "FAILED");
            case "KILLED" -> trail.end(stamps.of(line, id), "KILLED");
            default -> {}
        }
    }

    private void readAudit(String line, int id, int end) {
        String entry = line;
        int operation = line.indexOf("OPERATION=");
        if (operation < 0 && openAudit != null) {
            entry = openAudit;
            operation = entry.indexOf("OPERATION=");
        }
        openAudit = null;
        int verb = operation + "OPERATION=".length();
        boolean starts = entry.startsWith("AM Allocated", verb);
        boolean ofContainer = starts || entry.startsWith("AM Released", verb);
        boolean finishes = !ofContainer && entry.startsWith("Application Finished", verb);
        boolean submits =
                !ofContainer && entry.startsWith("Submit Application", verb) && entry.contains("RESULT=SUCCESS");
        if (operation < 0 || !(ofContainer || finishes || submits)) {
            return;
        }
        if (end < 0) {
            findings.reject(file, lines.number(), "The audit line's application id is cut short or malformed.");
            return;
        }
        Trail trail = trail(line, id + APPLICATION.length() + 1, end);
        if (trail.user.isEmpty() && !(submits && entry.contains("@"))) {
            trail.user = findings.shared(Scan.wordAfter(entry, "USER=", 0));
        }
        if ((trail.queue.isEmpty() || (starts && !trail.live && trail.source == Source.AUDIT_LINES))
                && lines.isWhole()) {
            String queue = Scan.wordAfter(line, "QUEUENAME=", end);
            trail.queue = queue.isEmpty() ? trail.queue : findings.shared(queue);
        }
        if (ofContainer) {
            int label = line.indexOf("=container_", end);
            ContainerId container = containerAt(line, label < 0 ? line.length() : label + "=container_".length());
            if (container != null) {
                long stamp = timeOfContainer(line, operation);
                add(trail, container, line, starts ? stamp : UNKNOWN, starts ? UNKNOWN : stamp, false, false);
            }
        } else if (submits) {
            submit(trail, stamps.of(entry, operation));
        } else {
            // "Succeeded" is also said of a Spark job that failed.
            String how = entry.contains("Finished - Failed")
                    ? "FAILED"
                    : entry.contains("Finished - Killed") ? "KILLED" : "";
            trail.end(stamps.of(entry, operation), how);
        }
    }

    private static void submit(Trail trail, long stamp) {
        trail.fromStart = true;
        trail.submitted = trail.submitted == UNKNOWN ? stamp : trail.submitted;
    }

    private @Nullable ContainerId containerAt(String line, int from) {
        ContainerId container = ContainerId.at(line, from);
        if (container == null) {
            findings.reject(file, lines.number(), "The line's container id is cut short or malformed.");
        }
        return container;
    }

    private long timeOfContainer(String line, int message) {
        long stamp = stamps.of(line, message);
        untimed += stamp == UNKNOWN ? 1 : 0;
        return stamp;
    }

    private static void add(
            Trail trail, ContainerId id, String line, long start, long end, boolean master, boolean preempted) {
        int size = line.indexOf('<', id.end());
        long memory = size < 0 ? UNKNOWN : Scan.numberAfter(line, "memory:", size);
        long vcores = size < 0 ? UNKNOWN : Scan.numberAfter(line, "vCores:", size);
        boolean sized = (memory | vcores) >>> 31 == 0 && line.indexOf('>', size) > 0;
        trail.live = true;
        trail.reach(Stage.RUNNING);
        trail.containers.add(new Container(
                id.attempt(),
                id.number(),
                start,
                end,
                sized ? (int) memory : UNKNOWN,
                sized ? (int) vcores : UNKNOWN,
                master,
                preempted));
    }

    /** Whether the summary was all there. */
    private boolean readSummary(String line, int from, long number) {
        Draft summary = SummaryLine.read(line, from, lines.isWhole());
        if (summary == null) {
            return false;
        }
        Trail trail = trails.get(summary.id);
        if (trail != null) {
            summary.id = trail.id;
            if (trail.submitted != UNKNOWN) {
                zone.observe(trail.submitted, Draft.time(summary.submitted));
            }
            if (trail.live) {
                zone.observe(stamps.of(line, from), Draft.time(summary.finished));
            }

            trail.containers.trim();
        }
        if (summary.report(Source.SUMMARY_LINE, file, number, findings) && trail != null) {
            trail.summarised = true;
        }
        return true;
    }

    private boolean continuesSummary(StringBuilder summary, String line) {
        if ((stamps.of(line, line.length()) != UNKNOWN && LEVEL.matcher(line).find())
                || line.contains("appId=application_")
                || summary.length() > LONGEST_SUMMARY) {
            rejectSummary();
            return false;
        }
        summary.append('\n').append(line);
        if (line.contains("finishTime=") && readSummary(summary.toString(), 0, openSummaryLine)) {
            openSummary = null;
        }
        return true;
    }

    private void rejectSummary() {
        openSummary = null;
        findings.reject(file, openSummaryLine, "The application's summary is cut short.");
    }

    /** The trail of an application, seen in a line that only the full log has. */
    private Trail logged(String line, int keyFrom, int keyTo) {
        Trail trail = trail(line, keyFrom, keyTo);
        trail.source = Source.RESOURCE_MANAGER_LOG;
        return trail;
    }

    private Trail trail(String line, int keyFrom, int keyTo) {
        String id = "application_" + line.substring(keyFrom, keyTo);
        if (!id.equals(lastTrail.id)) {
            lastTrail = trails.computeIfAbsent(id, Trail::new);
        }
        return lastTrail;
    }

    /** Some shippers make each line a JSON object. Its texts are put side by side again, the longest last. */
    private static String unwrapped(String line) {
        List<String> texts = new ArrayList<>();
        try (JsonParser parser = JSON.createParser(line.getBytes(ISO_8859_1))) {
            for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                if (token == JsonToken.VALUE_STRING) {
                    texts.add(parser.getText());
                }
            }
        } catch (IOException notJson) {
            return line;
        }
        texts.sort(Comparator.comparingInt(String::length));
        return new String(String.join(" ", texts).strip().getBytes(UTF_8), ISO_8859_1);
    }
}
