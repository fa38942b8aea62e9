package org.liftplan.app.ui.compare;

import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.liftplan.app.ui.forms.WorkView;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.app.ui.session.LongWork;
import org.liftplan.app.ui.session.Session;
import org.liftplan.core.task.BadSetting;
import org.liftplan.core.task.Progress;
import org.liftplan.core.task.Refusal;

/** A result that is worked out off the window's thread. One that a later request has overtaken is never shown. */
final class ResultPane extends StackPane {
    private final LongWork work;
    private final BorderPane body = Ui.styled(new BorderPane(), "results");
    private final BooleanProperty covered = new SimpleBooleanProperty();

    /** A field, because JavaFX forgets a binding that only listeners hold. */
    private final BooleanBinding stale;

    private int request;

    ResultPane(Session session) {
        work = session.workers().longWork();
        Node progress = Ui.styled(new VBox(new WorkView(work, true)), "card", "busy-card");
        progress.visibleProperty().bind(covered.and(work.runningProperty()));
        body.visibleProperty().bind(progress.visibleProperty().not());
        getChildren().addAll(body, progress);
        setMinSize(0, 0);
        stale = session.live().staleProperty().or(work.runningProperty());
        Ui.watch(stale, (Boolean now) -> Ui.state(body, "stale", now));
    }

    /** Drops any work in hand. */
    void show(Node content) {
        request++;
        work.cancel();
        covered.set(false);
        body.setCenter(content);
    }

    /** Shows progress and Cancel in place of the last result. */
    <T> void withProgress(Function<Progress, T> job, Function<T, Node> view) {
        show(Ui.empty(
                Feather.X_CIRCLE,
                "Cancelled",
                "Nothing was changed.",
                Ui.button("Start again", null, () -> withProgress(job, view))));
        covered.set(true);
        quickly(job, view);
    }

    /** Leaves the last result in view, dimmed, so that typing does not make it flicker. */
    <T> void quickly(Function<Progress, T> job, Function<T, Node> view) {
        int mine = ++request;
        Consumer<Supplier<Node>> deliver = content -> {
            if (mine == request) {
                body.setCenter(content.get());
            }
        };
        work.start(
                job,
                result -> deliver.accept(() -> view.apply(result)),
                failure -> deliver.accept(() -> Ui.empty(
                        Feather.INFO,
                        "No answer yet",
                        failure instanceof BadSetting bad ? bad.problem() : Refusal.explain(failure))));
    }
}
