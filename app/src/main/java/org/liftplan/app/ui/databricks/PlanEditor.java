package org.liftplan.app.ui.databricks;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.liftplan.app.ui.forms.Fields;
import org.liftplan.app.ui.kit.Choices;
import org.liftplan.app.ui.kit.FormSection;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.core.plan.ClusterLibrary;
import org.liftplan.core.plan.ClusterPlan;
import org.liftplan.core.plan.ClusterPlan.Cloud;
import org.liftplan.core.plan.NodeOffer;
import org.liftplan.core.plan.Offers;
import org.liftplan.core.plan.PlannedCluster;
import org.liftplan.core.plan.PlannedCluster.AccessMode;
import org.liftplan.core.plan.PlannedCluster.Compute;
import org.liftplan.core.plan.PlannedCluster.Covers;
import org.liftplan.core.plan.PlannedCluster.Scaling;
import org.liftplan.core.plan.RuntimeOffer;

/** The settings of the selected cluster, and of the whole plan. */
final class PlanEditor extends ScrollPane {
    private final PlanModel model;
    private final Fields fields;
    private final ObservableValue<Cloud> cloud;
    private final ObservableValue<List<String>> nodeTypes;
    private final ObservableValue<List<String>> runtimes;

    /** {@code offers} are the workspace's once one has answered, and until then the bundled ones. */
    PlanEditor(PlanModel model, ObservableValue<Offers> offers) {
        this.model = model;
        this.fields = new Fields(model.draft());
        this.cloud = model.planValue().map(ClusterPlan::cloud);
        this.nodeTypes = offers.flatMap(known -> cloud.map(own -> known.nodeTypes().stream()
                .filter(type -> type.available()
                        && !type.deprecated()
                        && Cloud.ofNodeType(type.id()).orElse(own) == own)
                .sorted(Comparator.comparing((NodeOffer type) -> type.id().replaceAll("\\d+[a-z]?$", ""))
                        .thenComparingInt(NodeOffer::cores))
                .map(NodeOffer::id)
                .toList()));
        this.runtimes = offers.map(known -> known.runtimes().stream()
                .map(RuntimeOffer::key)
                .filter(key -> !key.contains("-photon-"))
                .toList());
        BorderPane entry = new BorderPane();
        // A field listens to the scenario for as long as that lives, so each form is made once.
        Map<Integer, Node> forms = new HashMap<>();
        Ui.watch(
                model.selectedProperty(),
                (Number index) -> entry.setCenter(forms.computeIfAbsent(index.intValue(), this::form)));
        getStyleClass().add("assumptions");
        setFitToWidth(true);
        setHbarPolicy(ScrollBarPolicy.NEVER);
        setContent(new VBox(entry, FormSection.of("The whole plan", false, this::whole)));
    }

    private Node form(int index) {
        EntryFields entry = new EntryFields(model, fields, index);
        return new VBox(
                FormSection.of("Cluster", true, () -> cluster(entry)),
                FormSection.of("Disks and placement", false, () -> placement(entry)),
                FormSection.of("Libraries and Spark settings", false, () -> software(entry)),
                FormSection.of("Access and tags", false, () -> access(entry)),
                Ui.showWhile(
                        FormSection.of("Applications that it runs", false, () -> covers(entry)),
                        model.hasApplications()));
    }

    private Node cluster(EntryFields entry) {
        return Fields.group(
                fields.text(entry.key("name"), "Name", "", false),
                fields.segments(entry.key("compute"), "", "jobs", "Jobs", "all-purpose", "All-purpose"),
                entry.choice(
                        "pattern",
                        "",
                        List.of(Scaling.values()),
                        PlanEditor::title,
                        entry.value(now -> now.size().pattern()),
                        pattern -> resize(entry, pattern)),
                entry.onlyIf(
                        now -> now.size().pattern() == Scaling.FIXED,
                        fields.number(entry.key("workers"), "Workers", "")),
                entry.onlyIf(
                        now -> now.size().pattern() == Scaling.AUTOSCALE,
                        fields.number(entry.key("workers.min"), "Fewest workers", ""),
                        fields.number(entry.key("workers.max"), "Most workers", "")),
                entry.id(
                        "nodeType",
                        "Node type",
                        "The smallest that has:",
                        nodeTypes,
                        now -> now.nodes().type()),
                entry.onlyIf(
                        now -> now.nodes().type() == null,
                        fields.number(entry.key("nodeType.minCores"), "Cores, at least", ""),
                        fields.number(entry.key("nodeType.minMemoryGb"), "Memory, at least", "GB"),
                        fields.number(entry.key("nodeType.localDiskMinSize"), "Local disk, at least", "GB")),
                entry.id(
                        "runtime",
                        "Runtime",
                        "The latest",
                        runtimes,
                        now -> now.software().runtime()),
                fields.flag(entry.key("photon"), "Photon"),
                entry.onlyIf(now -> now.size().maxWorkers() > 0, fields.flag(entry.key("spot"), "Spot workers")),
                entry.onlyIf(
                        now -> now.compute() == Compute.ALL_PURPOSE,
                        fields.number(entry.key("autoTerminationMinutes"), "Terminate when idle for", "min"),
                        fields.flag(entry.key("pin"), "Pin"),
                        Fields.hint(
                                "A cluster that is not pinned vanishes 30 days after it stops. Admins can pin up to 100.")),
                entry.onlyIf(
                        now -> now.compute() == Compute.JOBS,
                        Fields.hint("This becomes a policy for jobs' clusters. It runs nothing by itself.")));
    }

    private static String resize(EntryFields entry, Scaling pattern) {
        PlannedCluster.Size size = entry.value(PlannedCluster::size).getValue();
        int most = Math.max(2, size.maxWorkers());
        return pattern == size.pattern()
                ? ""
                : entry.set(Map.of(
                        "pattern",
                        pattern,
                        "workers",
                        switch (pattern) {
                            case SINGLE_NODE -> 0;
                            case FIXED -> most;
                            case AUTOSCALE -> Map.of("min", 1, "max", most);
                        }));
    }

    private Node placement(EntryFields entry) {
        return Fields.group(
                entry.onlyIf(
                        now -> now.size().maxWorkers() > 0,
                        entry.id(
                                "driverNodeType",
                                "The driver's node type",
                                "As the workers",
                                nodeTypes,
                                now -> now.nodes().driverType())),
                Ui.showWhile(
                        Fields.group(
                                fields.number(entry.key("localSsds"), "Local SSDs of 375 GB", ""),
                                fields.number(entry.key("bootDiskGb"), "Boot disk", "GB")),
                        cloud.map(Cloud.GCP::equals)),
                Ui.showWhile(fields.number(entry.key("ebsGb"), "EBS volume", "GB"), cloud.map(Cloud.AWS::equals)),
                Ui.showWhile(
                        fields.text(entry.key("zone"), "Zone", "The workspace's default", false),
                        cloud.map(own -> own != Cloud.AZURE)),
                Fields.hint("What is empty is left to Databricks."));
    }

    private static Node software(EntryFields entry) {
        return Fields.group(
                Fields.hint("One on each line."),
                libraries(entry, ClusterLibrary.Kind.PYPI, "PyPI", "numpy==1.26.4"),
                libraries(entry, ClusterLibrary.Kind.MAVEN, "Maven", "group:artifact:version"),
                libraries(entry, ClusterLibrary.Kind.CRAN, "CRAN", "data.table"),
                libraries(entry, ClusterLibrary.Kind.JAR, "Jars", "/Volumes/…/app.jar"),
                libraries(entry, ClusterLibrary.Kind.WHL, "Wheels", "/Volumes/…/app.whl"),
                entry.pairs(
                        "sparkConf",
                        "Spark settings",
                        "spark.sql.shuffle.partitions=96",
                        now -> now.software().sparkConf()));
    }

    private static Node libraries(EntryFields entry, ClusterLibrary.Kind kind, String label, String prompt) {
        return entry.lines(
                "libraries." + kind.key(),
                label,
                prompt,
                now -> now.software().libraries().stream()
                        .filter(library -> library.kind() == kind)
                        .map(ClusterLibrary::name)
                        .toList());
    }

    private Node access(EntryFields entry) {
        return Fields.group(
                entry.choice(
                        "accessMode",
                        "Access mode",
                        List.of(AccessMode.values()),
                        PlanEditor::title,
                        entry.value(now -> now.access().mode()),
                        mode -> {
                            Map<String, @Nullable Object> changes = new HashMap<>(Map.of("accessMode", mode));
                            if (mode != AccessMode.DEDICATED) {
                                changes.put("singleUser", null);
                            }
                            return entry.set(changes);
                        }),
                entry.onlyIf(
                        now -> now.access().mode() == AccessMode.DEDICATED,
                        fields.text(entry.key("singleUser"), "Dedicated to", "A user or group", false)),
                entry.pairs("tags", "Tags", "team=science", PlannedCluster::tags));
    }

    private Node covers(EntryFields entry) {
        Function<Function<Covers, List<String>>, Function<PlannedCluster, List<String>>> part =
                list -> now -> list.apply(Objects.requireNonNullElse(now.covers(), Covers.ALL));
        return Fields.group(
                entry.choice(
                        "covers",
                        "",
                        List.of(false, true),
                        some -> some ? "Those that match" : "None",
                        entry.value(now -> now.covers() != null),
                        some -> some.equals(
                                        entry.value(now -> now.covers() != null).getValue())
                                ? ""
                                : entry.set("covers", some ? Map.of() : null)),
                entry.onlyIf(
                        now -> now.covers() != null,
                        Fields.hint(
                                "One on each line. An empty list takes all. An application goes to the first cluster that it matches."),
                        entry.lines("covers.queues", "Queues", "All", part.apply(Covers::queues)),
                        entry.lines("covers.users", "Users", "All", part.apply(Covers::users)),
                        entry.lines("covers.jobs", "Recurring jobs", "All", part.apply(Covers::jobs)),
                        entry.choice(
                                "covers.work",
                                "",
                                List.of(Covers.Work.values()),
                                PlanEditor::title,
                                entry.value(now -> Objects.requireNonNullElse(now.covers(), Covers.ALL)
                                        .work()),
                                work -> entry.set("covers.work", work))));
    }

    private Node whole() {
        StringProperty problem = new SimpleStringProperty("");
        String plan = PlanModel.KEY + ".";
        return Fields.group(
                fields.labelled(
                        plan + "cloud",
                        "The workspace's cloud",
                        Choices.segments(
                                List.of(Cloud.values()),
                                Cloud::title,
                                cloud,
                                chosen -> problem.set(model.moveTo(chosen)))),
                Ui.message(problem, "field-error"),
                Fields.hint("Changing it clears the node types and disks. Only Google Cloud is priced."),
                fields.segments(plan + "tier", "Databricks tier", "premium", "Premium", "enterprise", "Enterprise"),
                fields.number(plan + "startupMinutes", "A cluster starts in", "min"),
                fields.number(plan + "photonSpeedup", "Photon is faster by", "×"),
                fields.number(plan + "gibPerCore", "Memory for a core, where YARN did not count cores", "GiB"),
                Fields.hint("These three are your assumptions. No history can tell them."),
                OwnDbuFields.of(fields, model.planValue()));
    }

    private static String title(Enum<?> choice) {
        return choice.name().charAt(0)
                + choice.name().substring(1).toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
