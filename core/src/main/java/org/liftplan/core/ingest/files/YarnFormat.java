package org.liftplan.core.ingest.files;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.liftplan.core.ingest.spark.EventLogs;
import org.liftplan.core.ingest.yarn.CommandReports;
import org.liftplan.core.ingest.yarn.log.ManagerLogs;

/** The kinds of file that come from Hadoop and Spark, each known by how it begins. */
enum YarnFormat {
    EVENT_LOG("Spark event log"),
    JSON_REPLY("ResourceManager REST reply, JSON"),
    JSON_APPLICATIONS("YARN applications, JSON"),
    XML_REPLY("ResourceManager REST reply, XML"),
    ALLOCATIONS("Fair Scheduler allocation file"),
    CONFIGURATION("YARN settings"),
    LIST("yarn application -list"),
    STATUS("yarn application -status"),
    LOG("ResourceManager log");

    private static final Pattern JSON_ROOT = Pattern.compile(
            "\\s*\\{\\s*\"(apps|app|scheduler|nodes|node|clusterMetrics|clusterInfo)\"\\s*:\\s*(\\{|null)");
    private static final Pattern BARE_APPLICATION =
            Pattern.compile("\\s*+\\[?\\s*+\\{[^{]*?\"id\"\\s*:\\s*\"application_");
    private static final Pattern XML_ROOT = Pattern.compile(
            "(?:\\s++|<\\?.*?\\?>|<!--.*?-->|<!DOCTYPE[^\\[>]*+(?:\\[.*?])?\\s*>)*+<([\\w-]+)", Pattern.DOTALL);

    private final String label;

    YarnFormat(String label) {
        this.label = label;
    }

    String label() {
        return label;
    }

    static Optional<YarnFormat> of(String head) {
        if (EventLogs.begins(head)) {
            return Optional.of(EVENT_LOG);
        }
        if (JSON_ROOT.matcher(head).lookingAt()) {
            return Optional.of(JSON_REPLY);
        }
        if (BARE_APPLICATION.matcher(head).lookingAt()) {
            return Optional.of(JSON_APPLICATIONS);
        }
        Matcher xml = XML_ROOT.matcher(head);
        if (xml.lookingAt()) {
            return Optional.ofNullable(
                    switch (xml.group(1)) {
                        case "allocations" -> ALLOCATIONS;
                        case "configuration" -> CONFIGURATION;
                        case "apps", "app", "scheduler", "nodes", "node", "clusterMetrics", "clusterInfo" -> XML_REPLY;
                        default -> ManagerLogs.begins(head) ? LOG : null;
                    });
        }
        if (CommandReports.beginsStatus(head) || CommandReports.beginsList(head)) {
            return Optional.of(CommandReports.beginsStatus(head) ? STATUS : LIST);
        }
        return ManagerLogs.begins(head) ? Optional.of(LOG) : Optional.empty();
    }
}
