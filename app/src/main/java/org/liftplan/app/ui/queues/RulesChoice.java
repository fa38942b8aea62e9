package org.liftplan.app.ui.queues;

import static org.liftplan.app.ui.text.Texts.text;
import static org.liftplan.core.workload.yarn.YarnCluster.PreemptionRules.NEW;
import static org.liftplan.core.workload.yarn.YarnCluster.PreemptionRules.OLD;

import java.util.List;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import org.kordamp.ikonli.feather.Feather;
import org.liftplan.app.ui.kit.Choices;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.core.workload.yarn.YarnCluster.PreemptionRules;

/** The question of which preemption rules a cluster follows. */
final class RulesChoice {

    private RulesChoice() {}

    static Node segments(ObservableValue<PreemptionRules> current, Consumer<PreemptionRules> choose) {
        return Ui.fixed(Choices.segments(
                List.of(OLD, NEW),
                rules -> rules == OLD ? text("queues.oldRulesShort") : text("queues.newRulesShort"),
                current,
                choose));
    }

    static Node question(Consumer<PreemptionRules> choose) {
        return Ui.empty(
                Feather.HELP_CIRCLE,
                text("queues.rulesQuestion"),
                text("queues.rulesAdvice"),
                Ui.withId("rules-new", Ui.button(text("queues.newRules"), null, () -> choose.accept(NEW))),
                Ui.withId("rules-old", Ui.button(text("queues.oldRules"), null, () -> choose.accept(OLD))));
    }
}
