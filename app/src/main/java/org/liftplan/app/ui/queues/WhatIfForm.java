package org.liftplan.app.ui.queues;

import static org.liftplan.app.ui.text.Texts.text;

import java.math.BigDecimal;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Slider;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.liftplan.app.ui.forms.NumberInput;
import org.liftplan.app.ui.kit.Accessible;
import org.liftplan.app.ui.kit.Choices;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.core.queues.config.AllocationFile;
import org.liftplan.core.queues.config.QueueSetting;
import org.liftplan.core.queues.config.QueueSpec;
import org.liftplan.core.queues.config.Resources;
import org.liftplan.core.queues.config.YarnSite;
import org.liftplan.core.queues.scheduler.CaseDrafts;
import org.liftplan.core.queues.scheduler.QueueCase;
import org.liftplan.core.queues.scheduler.QueueJob;

/** The fields and sliders of a case. */
final class WhatIfForm extends VBox {
    private static final int FIRST_JOBS = 6;
    private static final int MOST_NODES = 10_000;
    private static final int MOST_MIB = 64 << 20;
    private static final int MOST_COUNT = 100_000;
    private static final List<Long> INCREMENTS = List.of(128L, 256L, 512L, 1024L);

    private final WhatIfModel model;

    WhatIfForm(WhatIfModel model, Runnable chooseFiles) {
        this.model = model;
        getStyleClass().addAll("page", "fields");
        QueueCase setup = model.current();
        CheckBox preemption = Ui.withId("preemption", new CheckBox(text("queues.preemptionIsOn")));
        preemption.setSelected(setup.site().isOn(YarnSite.PREEMPTION));
        preemption.setOnAction(event -> model.change(
                now -> now.withSite(now.site().with(YarnSite.PREEMPTION, String.valueOf(preemption.isSelected())))));
        getChildren()
                .addAll(
                        heading(text("queues.allocationFile"), Ui.link(text("queues.openOtherFiles"), chooseFiles)),
                        RulesChoice.segments(
                                model.setup().map(QueueCase::rules),
                                rules -> model.change(now -> now.withRules(rules))));
        addSliders(setup);
        getChildren()
                .addAll(
                        heading(text("queues.yarnSiteXml")),
                        preemption,
                        Ui.muted(text("queues.increment")),
                        Choices.segments(
                                INCREMENTS,
                                String::valueOf,
                                model.setup().map(now -> now.site().increment().memoryMib()),
                                step -> model.change(now -> now.withSite(
                                        now.site().with(now.site().incrementSetting(), String.valueOf(step))))),
                        heading(text("common.cluster")));
        addCluster(setup);
        getChildren()
                .add(heading(
                        text("queues.jobsHeading"),
                        Ui.withId("add-job", Ui.link(text("queues.addAJob"), model::addJob))));
        List<String> leaves = CaseDrafts.leaves(setup);
        int count = setup.jobs().size();
        IntStream.range(0, Math.min(FIRST_JOBS, count))
                .forEach(i -> getChildren().add(job(i, leaves)));
        if (count > FIRST_JOBS) {
            getChildren()
                    .add(Ui.more(
                            text("queues.showMoreJobs", count - (long) FIRST_JOBS),
                            () -> Ui.styled(
                                    new VBox(IntStream.range(FIRST_JOBS, count)
                                            .mapToObj(i -> job(i, leaves))
                                            .toArray(Node[]::new)),
                                    "fields")));
        }
    }

    private void addSliders(QueueCase setup) {
        AllocationFile file = model.loaded();
        List<QueueSpec> busy = setup.tree().queues().stream()
                .filter(queue -> setup.jobs().stream().anyMatch(job -> queue.holds(job.queue())))
                .toList();
        for (QueueSpec parent : busy) {
            List<QueueSpec> rivals =
                    parent.children().stream().filter(busy::contains).toList();
            double heaviest =
                    rivals.stream().mapToDouble(QueueSpec::weight).max().orElse(0);
            double most = Math.pow(10, Math.max(1, Math.ceil(Math.log10(heaviest * 1.1))));
            rivals.stream()
                    .filter(queue -> rivals.size() > 1)
                    .forEach(queue -> getChildren()
                            .add(slider(
                                    text("queues.weightOf", queue.name()),
                                    queue.name(),
                                    QueueSetting.WEIGHT,
                                    1.0,
                                    most,
                                    most / 200)));
        }
        for (QueueSetting setting : List.of(QueueSetting.FAIR_TIMEOUT, QueueSetting.THRESHOLD)) {
            setup.jobs().stream()
                    .map(job -> file.sourceOf(job.queue(), setting))
                    .distinct()
                    .forEach(queue -> {
                        getChildren()
                                .add(
                                        setting == QueueSetting.THRESHOLD
                                                ? slider(
                                                        queue.isEmpty()
                                                                ? text("queues.preemptionThreshold")
                                                                : text("queues.preemptionThresholdOf", queue),
                                                        queue,
                                                        setting,
                                                        0.5,
                                                        1,
                                                        0.05)
                                                : slider(
                                                        queue.isEmpty()
                                                                ? text("queues.preemptionTimeout")
                                                                : text("queues.preemptionTimeoutOf", queue),
                                                        queue,
                                                        setting,
                                                        null,
                                                        300,
                                                        5));
                    });
        }
    }

    /** A setting of the file, to drag or to type. One that has no default is unset at the slider's left end. */
    private Node slider(
            String title, String queue, QueueSetting setting, @Nullable Double byDefault, double most, double step) {
        Function<AllocationFile, @Nullable Double> read =
                file -> file.declared(queue, setting).map(Double::valueOf).orElse(byDefault);
        ObjectProperty<@Nullable Double> value =
                new SimpleObjectProperty<>(read.apply(model.current().allocations()));
        Double original = read.apply(model.loaded());
        Consumer<@Nullable Double> set = chosen -> {
            value.set(chosen == null ? original : chosen);
            model.set(
                    queue,
                    setting,
                    chosen == null || chosen.equals(original)
                            ? null
                            : BigDecimal.valueOf(chosen).stripTrailingZeros().toPlainString());
        };
        Slider slider = Ui.grow(new Slider(0, most, Objects.requireNonNullElse(value.get(), 0.0)));
        slider.setBlockIncrement(step);
        slider.setAccessibleText(title);
        BooleanProperty typing = new SimpleBooleanProperty();
        slider.valueProperty().addListener((property, was, now) -> {
            double snapped = BigDecimal.valueOf(step)
                    .multiply(BigDecimal.valueOf(Math.round(now.doubleValue() / step)))
                    .doubleValue();
            Double chosen = byDefault == null && snapped == 0 ? null : Double.valueOf(snapped);
            if (!typing.get() && !Objects.equals(chosen, value.get())) {
                set.accept(chosen);
            }
        });
        NumberInput input = Accessible.named(title, new NumberInput(value, typed -> {
            double limit = setting == QueueSetting.THRESHOLD ? 1 : 1e9;
            if (typed != null && (typed < 0 || typed > limit || (byDefault == null && typed != Math.rint(typed)))) {
                return byDefault == null
                        ? text("queues.typeWholeNumber", 0, limit)
                        : text("queues.typeNumber", 0, limit);
            }
            set.accept(typed);
            typing.set(true);
            slider.setValue(Objects.requireNonNullElse(value.get(), 0.0));
            typing.set(false);
            return "";
        }));
        input.setPromptText(original == null ? text("queues.never") : "");
        String id = (setting.name() + (queue.isEmpty() ? "" : "-" + queue))
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^a-z0-9]+", "-");
        return new VBox(
                Ui.muted(title),
                Ui.row(Ui.withId("slider-" + id, slider), Ui.withId(id, input)),
                Ui.message(input.problem(), "field-error"));
    }

    private void addCluster(QueueCase setup) {
        int count = setup.nodes().size();
        long[] size = {
            count, setup.cluster().memoryMib() / count, setup.cluster().vcores() / count
        };
        IntFunction<LongConsumer> part = index -> typed -> {
            size[index] = typed;
            model.change(now -> now.withNodes(Collections.nCopies((int) size[0], new Resources(size[1], size[2]))));
        };
        getChildren()
                .addAll(
                        whole(text("queues.nodes"), "nodes", size[0], 1, MOST_NODES, part.apply(0)),
                        whole(text("queues.nodeMemory"), "node-memory", size[1], 1, MOST_MIB, part.apply(1)),
                        whole(text("queues.nodeVcores"), "node-vcores", size[2], 1, MOST_COUNT, part.apply(2)));
    }

    private Node job(int index, List<String> leaves) {
        QueueJob job = model.current().jobs().get(index);
        String id = "job-" + (index + 1) + "-";
        Function<BiFunction<QueueJob, Long, QueueJob>, LongConsumer> edit =
                change -> typed -> model.changeJob(index, now -> change.apply(now, typed));
        CheckBox ending = Ui.withId(id + "tasks-end", new CheckBox(text("queues.shortTasks")));
        ending.setSelected(job.tasksEnd());
        ending.setOnAction(event -> model.changeJob(index, now -> now.withTasksEnding(ending.isSelected())));
        ComboBox<String> queue = Accessible.named(
                text("common.queue"),
                Choices.list(
                        leaves,
                        name -> name,
                        new SimpleStringProperty(job.queue()),
                        name -> model.moveJob(index, name)));
        return Ui.styled(
                new VBox(
                        Ui.row(
                                Ui.withId(id + "queue", Ui.grow(queue)),
                                Ui.withId(
                                        id + "remove",
                                        Ui.iconButton(
                                                text("queues.removeThisJob"),
                                                Feather.TRASH_2,
                                                () -> model.removeJob(index)))),
                        whole(
                                text("common.executors"),
                                id + "executors",
                                job.executors(),
                                0,
                                MOST_COUNT,
                                edit.apply((now, typed) ->
                                        now.withExecutors(now.executor(), typed.intValue(), now.held()))),
                        whole(
                                text("queues.executorHeapMib"),
                                id + "heap",
                                job.executorHeapMib(),
                                1,
                                MOST_MIB,
                                edit.apply(QueueJob::withExecutorHeap)),
                        whole(
                                text("queues.executorCores"),
                                id + "cores",
                                job.executor().vcores(),
                                1,
                                MOST_COUNT,
                                edit.apply((now, typed) -> now.withExecutors(
                                        new Resources(now.executor().memoryMib(), typed),
                                        now.executors(),
                                        now.held()))),
                        whole(
                                text("queues.driverHeapMib"),
                                id + "driver",
                                QueueJob.heapWithin(job.master().memoryMib()),
                                1,
                                MOST_MIB,
                                edit.apply(QueueJob::withDriverHeap)),
                        ending),
                "entry",
                "field");
    }

    private static Node whole(String title, String id, long value, long least, long most, LongConsumer set) {
        NumberInput input = new NumberInput(new SimpleObjectProperty<>((double) value), typed -> {
            if (typed == null || typed < least || typed > most || typed != Math.rint(typed)) {
                return text("queues.typeWholeNumber", least, most);
            }
            set.accept(typed.longValue());
            return "";
        });
        input.setAccessibleText(title);
        return new VBox(
                Ui.row(Ui.grow(Ui.muted(title)), Ui.withId(id, input)), Ui.message(input.problem(), "field-error"));
    }

    private static Node heading(String title, Node... actions) {
        HBox row = Ui.styled(Ui.row(Ui.grow(Ui.label(title, "strong"))), "form-heading");
        row.getChildren().addAll(actions);
        return row;
    }
}
