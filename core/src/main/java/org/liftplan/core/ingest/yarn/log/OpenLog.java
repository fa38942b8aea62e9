package org.liftplan.core.ingest.yarn.log;

import java.io.InputStream;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Pattern;
import org.liftplan.core.ingest.yarn.ByteLines;
import org.liftplan.core.ingest.yarn.Findings;
import org.liftplan.core.workload.yarn.Application.Source;

/** One log while it is read: what the readers of its kinds of line share. */
final class OpenLog {
    /** Marks the first line of an entry. */
    static final Pattern LEVEL = Pattern.compile("\\b(INFO|WARN|ERROR|DEBUG)\\b");

    final String file;
    final Findings findings;
    final ByteLines lines;
    final Stamps stamps = new Stamps();
    final LogZone zone = new LogZone();

    /** By application id. */
    final Map<String, Trail> trails = new LinkedHashMap<>();

    private Trail lastTrail = new Trail("");

    OpenLog(String file, InputStream in, Findings findings) {
        this.file = file;
        this.findings = findings;
        this.lines = new ByteLines(in);
    }

    /** Rejects the line that was read last. */
    void reject(String reason) {
        findings.reject(file, lines.number(), reason);
    }

    /** The trail of an application, seen in a line that only the full log has. */
    Trail logged(String line, int keyFrom, int keyTo) {
        Trail trail = trail(line, keyFrom, keyTo);
        trail.source = Source.RESOURCE_MANAGER_LOG;
        return trail;
    }

    Trail trail(String line, int keyFrom, int keyTo) {
        String id = "application_" + line.substring(keyFrom, keyTo);
        if (!id.equals(lastTrail.id)) {
            lastTrail = trails.computeIfAbsent(id, Trail::new);
        }
        return lastTrail;
    }
}
