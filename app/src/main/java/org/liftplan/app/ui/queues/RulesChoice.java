package org.liftplan.app.ui.queues;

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
                rules -> rules == YarnCluster.PreemptionRules.OLD ? "Hadoop ≤ 2.8" : "Hadoop ≥ 2.9",
                current,
                choose));
    }

    static Node question(Consumer<YarnCluster.PreemptionRules> choose) {
        return Ui.empty(
                Feather.HELP_CIRCLE,
                "Which Hadoop does the cluster run?",
                "The files do not tell. Preemption was rewritten for Hadoop 2.9, and the right fix differs. The command hadoop version shows it.",
                Ui.withId(
                        "rules-new",
                        Ui.button(
                                "Hadoop 2.9 or later, or CDH 5.11 or later",
                                null,
                                () -> choose.accept(YarnCluster.PreemptionRules.NEW))),
                Ui.withId(
                        "rules-old",
                        Ui.button(
                                "Hadoop 2.8 or earlier", null, () -> choose.accept(YarnCluster.PreemptionRules.OLD))));
    }
}
