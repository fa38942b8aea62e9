package org.liftplan.app.ui.queues;

import static org.liftplan.app.ui.text.Texts.text;

import java.util.List;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import org.kordamp.ikonli.feather.Feather;
import org.liftplan.app.ui.kit.Choices;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.core.workload.yarn.YarnCluster;

/** The question of which preemption rules a cluster follows. */
final class RulesChoice {
    private static final List<YarnCluster.PreemptionRules> RULES =
            List.of(YarnCluster.PreemptionRules.OLD, YarnCluster.PreemptionRules.NEW);

    private RulesChoice() {}

    static Node segments(
            ObservableValue<YarnCluster.PreemptionRules> current, Consumer<YarnCluster.PreemptionRules> choose) {
        return Ui.fixed(Choices.segments(
                RULES,
                rules -> rules == YarnCluster.PreemptionRules.OLD
                        ? text("queues.oldRulesShort")
                        : text("queues.newRulesShort"),
                current,
                choose));
    }

    static Node question(Consumer<YarnCluster.PreemptionRules> choose) {
        return Ui.empty(
                Feather.HELP_CIRCLE,
                text("queues.rulesQuestion"),
                text("queues.rulesAdvice"),
                Ui.withId(
                        "rules-new",
                        Ui.button(text("queues.newRules"), null, () -> choose.accept(YarnCluster.PreemptionRules.NEW))),
                Ui.withId(
                        "rules-old",
                        Ui.button(
                                text("queues.oldRules"), null, () -> choose.accept(YarnCluster.PreemptionRules.OLD))));
    }
}
