package org.liftplan.app.ui.workload;

import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.TreeMap;
import javafx.scene.Node;
import org.liftplan.app.ui.kit.Grid;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.app.ui.text.Formats;
import org.liftplan.app.ui.text.Names;
import org.liftplan.core.workload.Grouping;
import org.liftplan.core.workload.YarnUsage;
import org.liftplan.core.workload.yarn.Application;
import org.liftplan.core.workload.yarn.Container;
import org.liftplan.core.workload.yarn.Footprint;
import org.liftplan.core.workload.yarn.SparkAttempt;
import org.liftplan.core.workload.yarn.SparkShape;

/** All that is known of one application: its totals, its containers, and what its event logs say. */
final class ApplicationView {
    private static final int MOST_CONTAINERS = 100;

    private ApplicationView() {}

    static Node of(Application application, ZoneId zone) {
        List<Node> cards = new ArrayList<>(List.of(tiles(application, zone)));
        application
                .lastSpark()
                .ifPresent(spark -> cards.add(spark(spark, application.spark().size())));
        cards.add(containers(application.containers(), zone));
        return Ui.page(cards.toArray(Node[]::new));
    }

    static String outcome(Application application) {
        return switch (application.stage()) {
            case WAITING -> "Waiting";
            case RUNNING -> "Running";
            case ENDED ->
                application.outcome().isEmpty()
                        ? "Ended"
                        : Names.words(application.outcome().toLowerCase(Locale.ROOT));
        };
    }

    private static Node tiles(Application application, ZoneId zone) {
        Application.Booked booked = application.booked();
        double seconds = YarnUsage.runSeconds(application);
        double busy = YarnUsage.busyShare(application);
        return Ui.columns(
                Ui.tile("Queue", Grouping.nameOf(application.queue()), "as " + Grouping.nameOf(application.user())),
                Ui.tile(
                        outcome(application),
                        Double.isNaN(seconds) ? Formats.UNKNOWN : Formats.duration(seconds),
                        "from " + time(Footprint.startOf(application), zone)),
                booked == null
                        ? Ui.tile("Booked", "Unknown", "not in the files")
                        : Ui.tile(
                                "Booked",
                                Formats.number((double) booked.memoryMibSeconds() / 3600 / 1024, 2) + " GiB-hours",
                                "and " + Formats.number((double) booked.vcoreSeconds() / 3600, 2) + " vcore-hours"),
                Double.isNaN(busy)
                        ? Ui.tile("Executors busy", "Unknown", "needs its Spark event log")
                        : Ui.tile("Executors busy", Formats.percent(busy), "of their cores' time"));
    }

    private static Node spark(SparkAttempt spark, int attempts) {
        SparkShape shape = spark.shape();
        Grid requests = new Grid("*Asked of YARN", ">Count", ">Cores", ">Heap", ">Overhead and other", ">Request");
        request(
                requests,
                shape.clusterMode() ? "Driver" : "Application master (the driver ran outside YARN)",
                "1",
                shape.master());
        request(
                requests,
                "Executors",
                shape.executors() == null ? "dynamic" : Formats.number(shape.executors()),
                shape.executor());
        return Ui.card(
                "Spark " + spark.sparkVersion() + (attempts > 1 ? ", the last of " + attempts + " attempts" : ""),
                requests,
                Ui.more(Formats.count(spark.settings().size(), "setting"), () -> {
                    Grid settings = new Grid("Setting", "*Value");
                    new TreeMap<>(spark.settings()).forEach(settings::row);
                    return settings;
                }));
    }

    private static void request(Grid grid, String role, String count, SparkShape.Request request) {
        grid.row(
                role,
                count,
                Formats.number(request.cores()),
                Formats.memory((double) request.heapMib()),
                Formats.memory((double) (request.overheadMib() + request.otherMib())),
                Formats.memory((double) request.memoryMib()));
    }

    private static Node containers(List<Container> containers, ZoneId zone) {
        if (containers.isEmpty()) {
            return Ui.card(
                    "Containers", Ui.paragraph("Only the ResourceManager's log or audit log lists them.", "muted"));
        }
        Grid grid = new Grid("Container", "Started", ">Held for", ">Memory", ">Vcores", "*");
        containers.stream()
                .limit(MOST_CONTAINERS)
                .forEach(one -> grid.row(
                        one.shortId(),
                        time(one.startMillis(), zone),
                        one.startMillis() == Application.UNKNOWN || one.endMillis() == Application.UNKNOWN
                                ? Formats.UNKNOWN
                                : Formats.duration((one.endMillis() - one.startMillis()) / 1000.0),
                        one.memoryMib() == Application.UNKNOWN ? Formats.UNKNOWN : Formats.memory(one.memoryMib()),
                        one.vcores() == Application.UNKNOWN ? Formats.UNKNOWN : one.vcores(),
                        one.master()
                                ? (one.preempted() ? "Application master, preempted" : "Application master")
                                : one.preempted() ? "Preempted" : ""));
        return Ui.card(
                containers.size() > MOST_CONTAINERS
                        ? "The first " + MOST_CONTAINERS + " of " + Formats.count(containers.size(), "container")
                        : Formats.count(containers.size(), "container") + ", as YARN booked them",
                grid);
    }

    private static String time(long millis, ZoneId zone) {
        return millis == Application.UNKNOWN ? Formats.UNKNOWN : Formats.time(Instant.ofEpochMilli(millis), zone);
    }
}
