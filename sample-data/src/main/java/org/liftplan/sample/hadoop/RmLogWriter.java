package org.liftplan.sample.hadoop;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import org.liftplan.sample.hadoop.AppRun.Ending;

/** Prints events as the ResourceManager of Hadoop 3.3.6 logs them under the Fair Scheduler. */
final class RmLogWriter {
    enum Detail {
        /** As with the loggers of state changes and tokens turned down, which leaves a fifth of the bytes. */
        QUIET,
        STOCK
    }

    private static final String RM = "org.apache.hadoop.yarn.server.resourcemanager.";
    private static final String SCHEDULER = "scheduler.fair.FairScheduler";
    private static final String ATTEMPT = "scheduler.fair.FSAppAttempt";
    private static final String GATEWAY_ADDRESS = "192.0.2.20";
    private static final DateTimeFormatter STAMP =
            DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss,SSS", Locale.ROOT).withZone(ZoneOffset.UTC);

    private final EventClock clock;
    private final boolean stock;
    private final StringBuilder text = new StringBuilder();
    private long stampedAt;
    private String stamp = "";

    RmLogWriter(EventClock clock, Detail detail) {
        this.clock = clock;
        stock = detail == Detail.STOCK;
    }

    byte[] take() {
        byte[] bytes = text.toString().getBytes(US_ASCII);
        text.setLength(0);
        return bytes;
    }

    void started(List<WorkerNode> nodes) {
        line("ResourceManager", """
                STARTUP_MSG:\s
                /************************************************************
                STARTUP_MSG: Starting ResourceManager
                STARTUP_MSG:   host = %s/192.0.2.10
                STARTUP_MSG:   args = []
                STARTUP_MSG:   version = 3.3.6
                STARTUP_MSG:   classpath = /etc/hadoop/conf:/usr/lib/hadoop/lib/*:/usr/lib/hadoop-yarn/*
                STARTUP_MSG:   java = 1.8.0_462
                ************************************************************/""".formatted(HadoopSite.MASTER));
        line("ResourceManager", "Using Scheduler: " + RM + SCHEDULER);
        line("scheduler.AbstractYarnScheduler", "Minimum allocation = " + Resources.ofGib(1, 1));
        line("scheduler.AbstractYarnScheduler", "Maximum allocation = " + HadoopSite.NODE);
        line(
                "scheduler.fair.AllocationFileLoaderService",
                "Loading allocation file file:/etc/hadoop/conf/fair-scheduler.xml");
        line("ResourceManager", "Transitioned to active state");
        Resources capacity = Resources.NONE;
        for (WorkerNode node : nodes) {
            capacity = capacity.plus(HadoopSite.NODE);
            line(
                    "ResourceTrackerService",
                    "NodeManager from node " + node.host + "(cmPort: 8041 httpPort: 8042) registered with capability: "
                            + HadoopSite.NODE + ", assigned nodeId " + node.id());
            line(SCHEDULER, "Added node " + node.id() + " cluster capacity: " + capacity);
        }
    }

    void submitted(AppRun run, int applications) {
        String queue = run.queue.path();
        line(
                "RMAppManager",
                "Placed application with ID " + run.id + " in queue: " + queue + ", original submission queue was: "
                        + run.queue.label);
        audit(run, GATEWAY_ADDRESS, "Submit Application Request", "ClientRMService", "\tQUEUENAME=" + queue);
        detail("rmapp.RMAppImpl", "Storing application with id " + run.id);
        detail("recovery.RMStateStore", "Storing info for app: " + run.id);
        appState(run, "NEW to NEW_SAVING on event = START");
        appState(run, "NEW_SAVING to SUBMITTED on event = APP_NEW_SAVED");
        line(
                SCHEDULER,
                "Accepted application " + run.id + " from user: " + run.user + ", in queue: " + queue
                        + ", currently num of applications: " + applications);
        appState(run, "SUBMITTED to ACCEPTED on event = APP_ACCEPTED");
        detail("ApplicationMasterService", "Registering app attempt : " + run.attemptId);
        detail(SCHEDULER, "Added Application Attempt " + run.attemptId + " to scheduler from user: " + run.user);
        attemptState(run, "SUBMITTED to SCHEDULED on event = ATTEMPT_ADDED");
    }

    void allocated(AppRun run, Container container) {
        containerState(container.id, "NEW to ALLOCATED");
        auditContainer(run, "AM Allocated Container", container);
        containerState(container.id, "ALLOCATED to ACQUIRED");
        if (stock && container.equals(run.master())) {
            attemptState(run, "SCHEDULED to ALLOCATED_SAVING on event = CONTAINER_ALLOCATED");
            attemptState(run, "ALLOCATED_SAVING to ALLOCATED on event = ATTEMPT_NEW_SAVED");
            line("amlauncher.AMLauncher", "Launching master" + run.attemptId);
            line("security.AMRMTokenSecretManager", "Create AMRMToken for ApplicationAttempt: " + run.attemptId);
            line(
                    "amlauncher.AMLauncher",
                    "Done launching container " + described(container) + " for AM " + run.attemptId);
            attemptState(run, "ALLOCATED to LAUNCHED on event = LAUNCHED");
        }
        containerState(container.id, "ACQUIRED to RUNNING");
    }

    void registered(AppRun run) {
        if (stock) {
            line("DefaultAMSProcessor", "AM registration " + run.attemptId);
            audit(
                    run,
                    run.master().node.address,
                    "Register App Master",
                    "ApplicationMasterService",
                    "\tAPPATTEMPTID=" + run.attemptId);
        }
        attemptState(run, "LAUNCHED to RUNNING on event = REGISTERED");
        appState(run, "ACCEPTED to RUNNING on event = ATTEMPT_REGISTERED");
    }

    void reserved(AppRun run, WorkerNode node, String containerId) {
        line(ATTEMPT, "Making reservation: node=" + node.host + " app_id=" + run.id);
        containerState(containerId, "NEW to RESERVED");
        line(
                "scheduler.fair.FSSchedulerNode",
                "Reserved container " + containerId + " on node " + described(node) + " for application " + run.id);
    }

    void unreserved(AppRun run, WorkerNode node) {
        line(
                ATTEMPT,
                "Application " + run.id + " unreserved  on node " + described(node)
                        + ", currently has 0 at priority 1; currentReservation " + Resources.NONE);
    }

    void released(AppRun run, Container container) {
        containerState(container.id, "RUNNING to COMPLETED");
        auditContainer(run, "AM Released Container", container);
    }

    void ending(AppRun run) {
        if (run.ending == Ending.KILLED) {
            audit(run, GATEWAY_ADDRESS, "Kill Application Request", "RMAppImpl", "");
        } else if (stock) {
            attemptState(run, "RUNNING to FINAL_SAVING on event = UNREGISTERED");
            appState(run, "RUNNING to FINAL_SAVING on event = ATTEMPT_UNREGISTERED");
            line("recovery.RMStateStore", "Updating info for app: " + run.id);
            appState(run, "FINAL_SAVING to FINISHING on event = APP_UPDATE_SAVED");
            line("ApplicationMasterService", run.id + " unregistered successfully. ");
            appState(run, "FINISHING to FINISHED on event = ATTEMPT_FINISHED");
        }
    }

    /** An application that reports its own failure has, to YARN, finished and succeeded. */
    void ended(AppRun run) {
        boolean killed = run.ending == Ending.KILLED;
        String state = killed ? "KILLED" : "FINISHED";
        detail(SCHEDULER, "Application " + run.attemptId + " is done. finalState=" + state);
        detail("scheduler.AppSchedulingInfo", "Application " + run.id + " requests cleared");
        audit(
                run,
                "",
                killed ? "Application Finished - Killed" : "Application Finished - Succeeded",
                "RMAppManager",
                "");
        long memory = run.memoryMibSeconds();
        long vcores = run.vcoreSeconds();
        String page = killed ? "cluster/app/" + run.id : "proxy/" + run.id + "/";
        line(
                "RMAppManager$ApplicationSummary",
                "appId=" + run.id + ",name=" + run.name + ",user=" + run.user + ",queue="
                        + run.queue.path()
                        + ",state=" + state + ",trackingUrl=http://" + HadoopSite.MASTER + ":8088/" + page
                        + ",appMasterHost=" + run.master().node.host + ",submitTime=" + run.submitted
                        + ",startTime=" + run.submitted + ",launchTime=" + run.master().start
                        + ",finishTime=" + run.finished + ",finalStatus=" + run.ending
                        + ",memorySeconds=" + memory + ",vcoreSeconds=" + vcores
                        + ",preemptedMemorySeconds=0,preemptedVcoreSeconds=0,preemptedAMContainers=0"
                        + ",preemptedNonAMContainers=0,preemptedResources=<memory:0\\, vCores:0>"
                        + ",applicationType=" + run.recurring.framework().type()
                        + ",resourceSeconds=" + memory + " MB-seconds\\, " + vcores + " vcore-seconds"
                        + ",preemptedResourceSeconds=0 MB-seconds\\, 0 vcore-seconds,applicationTags="
                        + ",applicationNodeLabel=,diagnostics=" + diagnostics(run) + ",totalAllocatedContainers=0");
    }

    private static String diagnostics(AppRun run) {
        return switch (run.ending) {
            case SUCCEEDED -> "";
            case KILLED -> "Application " + run.id + " was killed by user " + run.user + " at " + GATEWAY_ADDRESS;
            case FAILED -> "java.io.FileNotFoundException: File does not exist: /data/landing/_SUCCESS\\n";
        };
    }

    private static String described(WorkerNode node) {
        return "host: " + node.id() + " #containers=" + node.containers + " available=" + node.free() + " used="
                + node.used;
    }

    private static String described(Container container) {
        return "Container: [ContainerId: " + container.id + ", AllocationRequestId: -1, Version: 0, NodeId: "
                + container.node.id() + ", NodeHttpAddress: " + container.node.host + ":8042, Resource: "
                + container.room
                + ", Priority: 0, Token: Token { kind: ContainerToken, service: " + container.node.address
                + ":8041 }, ExecutionType: GUARANTEED, ]";
    }

    private void auditContainer(AppRun run, String operation, Container container) {
        String rest =
                "\tCONTAINERID=" + container.id + "\tRESOURCE=" + container.room + "\tQUEUENAME=" + run.queue.path();
        audit(run, "", operation, "SchedulerApp", rest);
    }

    private void audit(AppRun run, String address, String operation, String target, String rest) {
        line(
                "RMAuditLogger",
                "USER=" + run.user + (address.isEmpty() ? "" : "\tIP=" + address) + "\tOPERATION=" + operation
                        + "\tTARGET=" + target + "\tRESULT=SUCCESS\tAPPID=" + run.id + rest);
    }

    private void appState(AppRun run, String change) {
        detail("rmapp.RMAppImpl", run.id + " State change from " + change);
    }

    private void attemptState(AppRun run, String change) {
        detail("rmapp.attempt.RMAppAttemptImpl", run.attemptId + " State change from " + change);
    }

    private void containerState(String id, String change) {
        detail("rmcontainer.RMContainerImpl", id + " Container Transitioned from " + change);
    }

    /** A line that a quiet log leaves out. */
    private void detail(String logger, String message) {
        if (stock) {
            line(logger, message);
        }
    }

    private void line(String logger, String message) {
        if (stampedAt != clock.now()) {
            stampedAt = clock.now();
            stamp = STAMP.format(Instant.ofEpochMilli(stampedAt)) + " INFO " + RM;
        }
        text.append(stamp).append(logger).append(": ").append(message).append('\n');
    }
}
