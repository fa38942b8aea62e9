package org.liftplan.app.ui.queues;

import static org.liftplan.app.ui.text.Texts.text;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import org.liftplan.app.ui.session.Session;
import org.liftplan.core.queues.config.AllocationFile;
import org.liftplan.core.queues.config.QueueSetting;
import org.liftplan.core.queues.config.YarnSite;
import org.liftplan.core.queues.scheduler.CaseDrafts;
import org.liftplan.core.queues.scheduler.QueueCase;
import org.liftplan.core.queues.scheduler.QueueJob;
import org.liftplan.core.task.Refusal;
import org.liftplan.core.workload.yarn.YarnCluster;

/** The case that the user is playing with. It saves itself. */
final class WhatIfModel {

    private final Session session;
    private final ObjectProperty<@Nullable QueueCase> setup = new SimpleObjectProperty<>();
    /** Counts the changes after which the form has other fields. */
    private final IntegerProperty shape = new SimpleIntegerProperty();

    private final Map<Place, String> edits = new LinkedHashMap<>();
    private @Nullable AllocationFile loaded;
    private String source = "";

    private record Place(String queue, QueueSetting setting) {}

    WhatIfModel(Session session) {
        this.session = session;
        session.workers()
                .store(
                        () -> session.liftplan().queues().draft(),
                        draft -> draft.filter(found -> loaded == null).ifPresent(found -> start(found, "")));
    }

    /** Null until an allocation file is loaded. */
    ObservableValue<@Nullable QueueCase> setup() {
        return setup;
    }

    ObservableValue<Number> shape() {
        return shape;
    }

    String source() {
        return source;
    }

    QueueCase current() {
        return Objects.requireNonNull(setup.get());
    }

    /** The allocation file before any slider moved. */
    AllocationFile loaded() {
        return Objects.requireNonNull(loaded);
    }

    /** Begins anew, with defaults for what the case lacks. */
    void start(QueueCase given, String path) {
        source = path;
        loaded = given.allocations();
        edits.clear();
        reshape(CaseDrafts.completed(given));
    }

    /** Takes an allocation file, a yarn-site.xml or both from some files, and keeps the rest. */
    void load(List<Path> files) {
        QueueCase before = setup.get();
        session.workers()
                .latest()
                .request(
                        () -> {
                            YarnCluster cluster = session.liftplan().queues().configuration(files);
                            YarnCluster.AllocationText file = cluster.allocations();
                            YarnSite site = cluster.hasSite()
                                    ? new YarnSite(cluster.settings(), true)
                                    : before == null ? YarnSite.UNKNOWN : before.site();
                            if (file == null && (before == null || !cluster.hasSite())) {
                                throw new Refusal(text("queues.noAllocationFile"));
                            }
                            QueueCase base = before != null
                                    ? before.withSite(site)
                                    : new QueueCase(
                                            AllocationFile.of(Objects.requireNonNull(file)),
                                            site,
                                            YarnCluster.PreemptionRules.UNKNOWN,
                                            List.of(),
                                            List.of());
                            return file == null
                                    ? Map.entry(base, source)
                                    : Map.entry(CaseDrafts.onFile(base, AllocationFile.of(file)), file.path());
                        },
                        read -> start(read.getKey(), read.getValue()));
    }

    void change(UnaryOperator<QueueCase> change) {
        QueueCase changed = change.apply(current());
        setup.set(changed);
        session.workers().store(() -> session.liftplan().queues().saveDraft(changed));
    }

    /** Null goes back to what the file had. */
    void set(String queue, QueueSetting setting, @Nullable String value) {
        edits.compute(new Place(queue, setting), (place, before) -> value);
        AllocationFile file = loaded();
        for (Map.Entry<Place, String> edit : edits.entrySet()) {
            file = file.with(edit.getKey().queue(), edit.getKey().setting(), edit.getValue());
        }
        AllocationFile edited = file;
        change(now -> now.withAllocations(edited));
    }

    void resetFile() {
        start(current().withAllocations(loaded()), source);
    }

    void changeJob(int index, UnaryOperator<QueueJob> change) {
        List<QueueJob> jobs = new ArrayList<>(current().jobs());
        jobs.set(index, change.apply(jobs.get(index)));
        change(now -> now.withJobs(jobs));
    }

    void moveJob(int index, String queue) {
        changeJob(index, job -> job.withQueue(queue));
        reshape(current());
    }

    void addJob() {
        reshape(CaseDrafts.withAnotherJob(current()));
    }

    void removeJob(int index) {
        List<QueueJob> jobs = new ArrayList<>(current().jobs());
        jobs.remove(index);
        reshape(current().withJobs(jobs));
    }

    private void reshape(QueueCase changed) {
        setup.set(changed);
        change(UnaryOperator.identity());
        shape.set(shape.get() + 1);
    }
}
