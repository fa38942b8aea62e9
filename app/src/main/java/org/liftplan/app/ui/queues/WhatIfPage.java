package org.liftplan.app.ui.queues;

import static org.liftplan.app.ui.text.Texts.text;

import java.nio.file.Path;
import java.util.List;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.liftplan.app.ui.forms.AnswerPane;
import org.liftplan.app.ui.kit.Dialogs;
import org.liftplan.app.ui.kit.FileDrop;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.app.ui.session.Session;
import org.liftplan.core.queues.config.LineDiff;
import org.liftplan.core.queues.doctor.Diagnosis;
import org.liftplan.core.queues.scheduler.QueueCase;
import org.liftplan.core.workload.yarn.YarnCluster;

/** An allocation file, some jobs and sliders at the left, and their diagnosis, live, at the right. */
final class WhatIfPage extends BorderPane {
    private final Session session;
    private final WhatIfModel model;
    private final AnswerPane answer;
    private final VBox results = Ui.styled(new VBox(), "queue-stack");
    private final ScrollPane resultsPage = Ui.page(results);
    private final ScrollPane form = Ui.styled(Ui.page(), "what-if-form");

    private record Answer(Diagnosis diagnosis, List<String> diff) {}

    WhatIfPage(Session session, WhatIfModel model) {
        this.session = session;
        this.model = model;
        answer = new AnswerPane(session);
        FileDrop.accept(this, model::load);
        setCenter(Ui.empty(
                Feather.SLIDERS,
                text("queues.whatIfTitle"),
                text("queues.whatIfAdvice"),
                Ui.accent(Ui.button(text("queues.openTheFiles"), Feather.FOLDER, this::chooseFiles))));
        model.shape().addListener((property, was, now) -> {
            form.setContent(new WhatIfForm(model, this::chooseFiles));
            setLeft(form);
            setCenter(answer);
        });
        Ui.watch(model.setup(), (QueueCase setup) -> diagnose(setup));
    }

    private void chooseFiles() {
        List<Path> files = Dialogs.openFiles(getScene().getWindow(), text("queues.openFairScheduler"));
        if (!files.isEmpty()) {
            model.load(files);
        }
    }

    private void diagnose(QueueCase setup) {
        if (setup.rules() == YarnCluster.PreemptionRules.UNKNOWN) {
            answer.show(RulesChoice.question(rules -> model.change(now -> now.withRules(rules))));
            return;
        }
        String before = model.loaded().text();
        answer.compute(
                progress -> new Answer(
                        session.liftplan().queues().diagnose(setup, progress),
                        LineDiff.between(before, setup.allocations().text())),
                found -> {
                    List<Region> changes = found.diff().isEmpty()
                            ? List.of()
                            : List.of(Ui.card(
                                    text("queues.yourChanges"),
                                    new ChangedFile(session, found.diff(), setup, model.source(), "save-changes"),
                                    Ui.withId("reset-file", Ui.link(text("queues.resetFile"), model::resetFile))));
                    results.getChildren()
                            .setAll(new DiagnosisView(session, found.diagnosis(), model.source(), changes, false));
                    return resultsPage;
                });
    }
}
