package org.liftplan.app.ui.forms;

import static org.liftplan.app.ui.text.Texts.text;

import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.animation.PauseTransition;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableBooleanValue;
import javafx.scene.Node;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.app.ui.session.LongWork;
import org.liftplan.app.ui.session.Session;
import org.liftplan.core.settings.BadSetting;
import org.liftplan.core.task.Progress;
import org.liftplan.core.task.Refusal;

/** Shows what is worked out off the window's thread. The last answer stays, dimmed, until the next one comes. */
public final class AnswerPane extends StackPane {
    private static final int QUIET_MILLIS = 500;

    private final LongWork work;
    private final BorderPane body = Ui.styled(new BorderPane(), "results");
    /** A field, because JavaFX forgets a binding that only listeners hold. */
    private final BooleanBinding stale;

    private int request;

    public AnswerPane(Session session) {
        this(session, new SimpleBooleanProperty());
    }

    private AnswerPane(Session session, ObservableBooleanValue outdated) {
        work = session.workers().longWork();
        Node progress = Ui.styled(new VBox(new WorkView(work, true)), "card", "busy-card");
        progress.setVisible(false);
        // Most answers come at once, and a progress card that flashes by is worse than none.
        PauseTransition delay = new PauseTransition(javafx.util.Duration.millis(QUIET_MILLIS));
        delay.setOnFinished(event -> progress.setVisible(work.runningProperty().get()));
        work.runningProperty().addListener((property, was, running) -> {
            progress.setVisible(false);
            delay.playFromStart();
        });
        getChildren().addAll(body, progress);
        setMinSize(0, 0);
        stale = Bindings.or(outdated, work.runningProperty());
        Ui.watch(stale, (Boolean now) -> Ui.state(body, "stale", now));
    }

    /** For answers that rest on the estimate: they are dimmed while that is worked out, too. */
    public static AnswerPane ofEstimate(Session session) {
        return new AnswerPane(session, session.live().staleProperty());
    }

    /** Drops any work in hand. */
    public void show(Node content) {
        request++;
        work.cancel();
        body.setCenter(content);
    }

    /** For a new question, to which the last answer would be misleading. */
    public <T> void computeAfresh(Function<Progress, T> job, Function<T, Node> view) {
        show(new Region());
        compute(job, view);
    }

    public <T> void compute(Function<Progress, T> job, Function<T, Node> view) {
        int mine = ++request;
        Function<Progress, Supplier<Node>> answer = progress -> {
            try {
                T result = job.apply(progress);
                return () -> view.apply(result);
            } catch (CancellationException cancelled) {
                return () -> Ui.empty(
                        Feather.X_CIRCLE,
                        text("forms.cancelled"),
                        text("forms.nothingWasChanged"),
                        Ui.button(text("forms.startAgain"), null, () -> compute(job, view)));
            }
        };
        Consumer<Supplier<Node>> deliver = content -> {
            if (mine == request) {
                body.setCenter(content.get());
            }
        };
        work.start(answer, deliver, failure -> {
            String why = failure instanceof BadSetting bad ? bad.problem() : Refusal.explain(failure);
            deliver.accept(() -> Ui.empty(Feather.INFO, text("forms.noAnswerYet"), why));
        });
    }
}
