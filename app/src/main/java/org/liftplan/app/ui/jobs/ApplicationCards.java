package org.liftplan.app.ui.jobs;

import static org.liftplan.app.ui.text.Texts.text;

import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.TreeMap;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.liftplan.app.ui.kit.Grid;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.app.ui.text.Formats;
import org.liftplan.app.ui.text.Names;
import org.liftplan.core.estimate.databricks.ApplicationCost;
import org.liftplan.core.workload.Measure;
import org.liftplan.core.workload.yarn.Application;
import org.liftplan.core.workload.yarn.Container;
import org.liftplan.core.workload.yarn.SparkAttempt;
import org.liftplan.core.workload.yarn.SparkShape;

/** The parts that only an application's page has: its figures, what Spark asked for, and the containers that YARN gave it. */
final class ApplicationCards {
    private static final int MOST_CONTAINERS = 100;

    private ApplicationCards() {}

    static List<Node> of(Application application, ZoneId zone) {
        Node containers = containers(application.containers(), zone);
        return application
                .lastSpark()
                .map(last -> List.of(spark(last, application.spark().size()), containers))
                .orElse(List.of(containers));
    }

    /** {@code needs} is null where no estimate tells them. */
    static List<VBox> tiles(Application application, ApplicationCost.@Nullable Held needs) {
        Application.Booked booked = application.booked();

        double busy = application.busyShare();
        List<VBox> tiles = new ArrayList<>();
        tiles.add(Ui.tile(
                text("common.runTime"),
                JobList.shown(application.runSeconds(), Formats::duration),
                outcome(application)));
        if (booked == null) {
            tiles.add(Ui.tile(text("workload.booked"), text("workload.unknown"), text("workload.notInFiles")));
        } else {
            String memory = Formats.number(Measure.MEMORY_MIB_SECONDS.shown(booked.memoryMibSeconds()), 2);
            String vcores = Formats.number(Measure.VCORE_SECONDS.shown(booked.vcoreSeconds()), 2);
            tiles.add(Ui.tile(text("workload.booked"), memory, text("workload.andVcoreHours", vcores)));
        }
        String title = text("workload.executorsBusy");
        tiles.add(
                Double.isNaN(busy)
                        ? Ui.tile(title, text("workload.unknown"), text("workload.needsEventLog"))
                        : Ui.tile(title, Formats.percent(busy), text("workload.ofCoreTime")));
        if (needs != null) {
            String cores = text("jobs.coreCount", Formats.number(needs.cpus(), 1));
            String driver = Formats.memory(needs.driverMemoryMib());
            String memory = text("jobs.andDriver", Formats.memory(needs.memoryMib()), driver);
            tiles.add(Ui.tile(text("jobs.executorsAtMost"), cores, memory));
        }
        return tiles;
    }

    static String outcome(Application application) {
        return switch (application.stage()) {
            case WAITING -> text("workload.waiting");
            case RUNNING -> text("workload.running");
            case ENDED ->
                application.outcome().isEmpty()
                        ? text("workload.ended")
                        : Names.words(application.outcome().toLowerCase(Locale.ROOT));
        };
    }

    private static Node spark(SparkAttempt spark, int attempts) {
        SparkShape shape = spark.shape();
        Grid requests = new Grid(
                Grid.wide(text("workload.askedOfYarn")),
                Grid.right(text("workload.count")),
                Grid.right(text("workload.cores")),
                Grid.right(text("workload.heap")),
                Grid.right(text("workload.overheadAndOther")),
                Grid.right(text("workload.request")));
        String master = shape.clusterMode() ? text("common.driver") : text("workload.masterWithoutDriver");
        String count =
                shape.executors() == null ? text("workload.dynamicExecutors") : Formats.number(shape.executors());
        request(requests, master, "1", shape.master());
        request(requests, text("common.executors"), count, shape.executor());
        return Ui.card(
                attempts > 1
                        ? text("workload.sparkLastAttempt", spark.sparkVersion(), attempts)
                        : text("workload.spark", spark.sparkVersion()),
                requests,
                Ui.more(text("workload.settingCount", spark.settings().size()), () -> {
                    Grid settings = new Grid(text("workload.setting"), Grid.wide(text("workload.value")));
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
            return Ui.card(text("workload.containers"), Ui.paragraph(text("workload.noContainers"), "muted"));
        }
        Grid grid = new Grid(
                text("workload.container"),
                text("common.started"),
                Grid.right(text("workload.heldFor")),
                Grid.right(text("common.memory")),
                Grid.right(text("workload.vcores")),
                Grid.wide(""));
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
                        role(one)));
        return Ui.card(
                containers.size() > MOST_CONTAINERS
                        ? text("workload.firstContainers", MOST_CONTAINERS, containers.size())
                        : text("workload.containerCount", containers.size()),
                grid);
    }

    private static String role(Container one) {
        if (one.master()) {
            return one.preempted() ? text("workload.applicationMasterPreempted") : text("workload.applicationMaster");
        }
        return one.preempted() ? text("workload.preempted") : "";
    }

    static String time(long millis, ZoneId zone) {
        return millis == Application.UNKNOWN ? Formats.UNKNOWN : Formats.time(Instant.ofEpochMilli(millis), zone);
    }
}
