package org.liftplan.app.ui.compare;

import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.layout.BorderPane;
import org.jspecify.annotations.Nullable;
import org.liftplan.app.ui.forms.AnswerPane;
import org.liftplan.app.ui.session.LiveEstimate;
import org.liftplan.app.ui.session.Priced;
import org.liftplan.app.ui.session.Session;
import org.liftplan.core.advice.Budget;
import org.liftplan.core.advice.Decision;
import org.liftplan.core.advice.HybridSweep;
import org.liftplan.core.estimate.Estimate;
import org.liftplan.core.scenario.SiteKeys;
import org.liftplan.core.service.Advice;
import org.liftplan.core.support.Notice;
import org.liftplan.core.task.Progress;
import org.liftplan.core.view.Headline;

/** Stay, move or burst: the costs of staying beside the decision that follows from them. */
final class DecisionTab extends BorderPane {
    private final Session session;
    private final AnswerPane result;
    private final DecisionPage page;
    /** The estimate that the page shows in full, if any. */
    private @Nullable Priced answered;

    DecisionTab(Session session, ObservableValue<Boolean> shown) {
        this.session = session;
        result = AnswerPane.ofEstimate(session);
        page = new DecisionPage(session);
        setLeft(StayingForm.of(session));
        setCenter(result);
        LiveEstimate live = session.live();
        Parts.whenever(() -> update(shown.getValue()), live.staleProperty(), live.pricedProperty(), shown);
    }

    /** Showing anything cancels the work in flight, so an edit does that at once, before its estimate is ready. */
    private void update(boolean shown) {
        Priced priced = session.live().pricedProperty().get();
        if (priced == null) {
            answered = null;
            page.forget();
            result.show(Parts.noEstimate(session));
            return;
        }
        result.show(page.view());
        if (!shown || session.live().staleProperty().get() || priced.equals(answered)) {
            return;
        }
        List<Notice> lacking = session.liftplan().advice().lacking(priced.estimate());
        page.ask(priced, lacking);
        answered = null;
        result.compute(progress -> answer(priced, lacking.isEmpty(), progress), show -> {
            show.run();
            answered = priced;
            return page.view();
        });
    }

    /** Works everything out, and returns what shows it. A budget needs no costs of staying. */
    private Runnable answer(Priced priced, boolean decidable, Progress progress) {
        Estimate estimate = priced.estimate();
        Budget budget = estimate.hasFigure() && estimate.monthlyUsd() != null
                ? session.liftplan().advice().budget(estimate, progress)
                : null;
        if (decidable) {
            DecisionPage.Answer answer = decide(priced, progress);
            return () -> {
                page.show(answer);
                page.showBudget(budget, priced);
            };
        }
        Headline move = moving(priced, progress);
        return () -> {
            page.showMove(move);
            page.showBudget(budget, priced);
        };
    }

    /** A scenario that is a hybrid itself is the option to burst, so its sweep is not part of the decision. */
    private DecisionPage.Answer decide(Priced priced, Progress progress) {
        Advice advice = session.liftplan().advice();
        Decision decision = advice.decide(priced.estimate(), progress);
        HybridSweep sweep = decision.sweep() == null && decision.burst() != null
                ? advice.sweep(priced.estimate(), progress)
                : decision.sweep();
        return DecisionPage.Answer.of(decision, sweep, priced.money());
    }

    private Headline moving(Priced priced, Progress progress) {
        Estimate estimate = priced.estimate();
        if (estimate.hybrid().isEmpty()) {
            return priced.headline();
        }
        Estimate moved = session.liftplan()
                .estimates()
                .estimate(estimate.workload(), estimate.scenario().withDefault(SiteKeys.HYBRID), progress);
        return Headline.of(moved, moved.notices(), priced.money());
    }
}
