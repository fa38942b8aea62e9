package org.liftplan.app.ui.wizard;

import static org.liftplan.app.ui.text.Texts.text;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.RadioButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.liftplan.app.ui.forms.Fields;
import org.liftplan.app.ui.forms.GpuFields;
import org.liftplan.app.ui.forms.PeriodQuestion;
import org.liftplan.app.ui.forms.RecipesView;
import org.liftplan.app.ui.forms.StorageFields;
import org.liftplan.app.ui.forms.WorkView;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.app.ui.text.Formats;
import org.liftplan.core.ingest.Recipe;
import org.liftplan.core.scenario.Keys;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.view.Headline;

/** The few things that move the bill, and that no export can tell. */
final class QuestionsPage extends StackPane {
    private final ImportModel model;
    private final Fields fields;

    QuestionsPage(ImportModel model) {
        this.model = model;
        fields = new Fields(model.answers());

        VBox gpus = Ui.styled(new VBox(), "fields");
        Ui.watch(
                model.read().map(ImportModel.Read::gpuTypes),
                (List<String> types) -> gpus.getChildren().setAll(GpuFields.of(fields, model.catalog(), types)));
        VBox cpu = Ui.card(text("wizard.cpuQuestion"), Ui.paragraph(text("wizard.cpuAdvice"), "muted"), cpuChoices());
        VBox gpuCard = Ui.showWhile(Ui.card(text("wizard.gpuQuestion"), gpus), Bindings.isNotEmpty(gpus.getChildren()));
        VBox hadoop = Ui.showWhile(
                Ui.card(text("wizard.yarnTitle"), Ui.paragraph(text("wizard.yarnAdvice"), "muted")),
                model.read().map(read -> !read.merged().workload().yarn().isEmpty()));
        VBox storage = Ui.card(
                text("wizard.storageQuestion"),
                Ui.paragraph(text("wizard.storageAdvice"), "muted"),
                Ui.showWhile(
                        Ui.paragraph(text("wizard.hdfsAdvice"), "muted"),
                        model.read().map(read -> read.merged().workload().hasApplications())),
                new StorageFields(fields, model.catalog()),
                fields.of(Keys.EGRESS_PER_MONTH, text("wizard.egress")),
                Ui.more(
                        text("wizard.recipes"),
                        () -> new RecipesView(List.of(Recipe.STORAGE_SIZE, Recipe.COLD_SHARE, Recipe.TRAFFIC_OUT))));
        Node questions = Ui.styled(
                Ui.page(
                        Ui.showWhile(new PeriodQuestion(fields), model.read().map(read -> !read.dated())),
                        Ui.columns(
                                new VBox(
                                        14,
                                        Ui.showWhile(
                                                cpu,
                                                model.read()
                                                        .map(read -> read.merged()
                                                                .workload()
                                                                .hasRuns())),
                                        gpuCard,
                                        hadoop),
                                new VBox(
                                        14,
                                        Ui.showWhile(
                                                storage,
                                                model.read()
                                                        .map(read -> read.merged()
                                                                        .workload()
                                                                        .hasRuns()
                                                                || read.merged()
                                                                        .workload()
                                                                        .hasApplications()))))),
                "flush");
        Node progress = Ui.styled(new VBox(new WorkView(model.reading(), false)), "busy-card");
        StackPane refusal = new StackPane();
        Ui.watch(
                model.asking().flatMap(asking -> model.problem().map(problem -> asking ? "" : problem)),
                (String problem) -> refusal.getChildren()
                        .setAll(problem.isEmpty() ? List.of() : List.of(new RefusalView(problem))));
        StackPane columns = new StackPane();
        Ui.watch(
                model.asking(),
                (Boolean asking) -> columns.getChildren().setAll(asking ? List.of(new MappingView(model)) : List.of()));
        columns.visibleProperty().bind(model.asking());
        questions.visibleProperty().bind(model.read().isNotNull());
        progress.visibleProperty().bind(model.reading().runningProperty());
        getChildren().addAll(refusal, columns, questions, progress);
    }

    private Node cpuChoices() {
        ToggleGroup group = new ToggleGroup();
        return new VBox(
                12,
                cpuChoice(group, Scenario.Cpu.THREAD, text("wizard.cpuIsThread")),
                cpuChoice(group, Scenario.Cpu.CORE, text("wizard.cpuIsCore")));
    }

    private Node cpuChoice(ToggleGroup group, Scenario.Cpu cpu, String text) {
        String id = "cpu-" + cpu.name().toLowerCase(Locale.ROOT);
        RadioButton button = Ui.withId(id, new RadioButton(text));
        button.setToggleGroup(group);
        Ui.watch(fields.value(Keys.CPU), (Scenario.Cpu now) -> button.setSelected(now == cpu));
        button.selectedProperty().addListener((property, was, selected) -> {
            if (selected) {
                model.answers().set(Keys.CPU, cpu);
            }
        });
        Label figure = Ui.withId(id + "-figure", Ui.paragraph("", "strong", "indented"));
        figure.textProperty()
                .bind(model.figures()
                        .map(figures -> Optional.ofNullable(figures.get(cpu))
                                .map(Headline::inOneLine)
                                .orElse(Formats.UNKNOWN)));
        return new VBox(2, button, figure);
    }
}
