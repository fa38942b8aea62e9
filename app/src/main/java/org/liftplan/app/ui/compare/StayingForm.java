package org.liftplan.app.ui.compare;

import static org.liftplan.app.ui.text.Texts.text;

import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import org.liftplan.app.ui.forms.Fields;
import org.liftplan.app.ui.forms.NodesDialog;
import org.liftplan.app.ui.forms.NumberInput;
import org.liftplan.app.ui.forms.SectionForm;
import org.liftplan.app.ui.kit.Choices;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.app.ui.session.Session;
import org.liftplan.core.scenario.SiteKeys;
import org.liftplan.core.scenario.StayingCost;
import org.liftplan.core.settings.Key;
import org.liftplan.core.settings.Section;

/** The user's own cluster: what it costs, and its nodes. A field that the decision waits for is marked. */
final class StayingForm {
    private StayingForm() {}

    static Node of(Session session) {
        Fields fields = new Fields(session.draft());
        ObservableValue<Boolean> hasRuns = session.workloadProperty()
                .map(open -> open.workload().hasRuns())
                .orElse(true);
        SectionForm costs =
                new SectionForm(fields, Section.ON_PREMISES, hasRuns).with(SiteKeys.YEARS, () -> years(fields));
        StayingCost.lackingForYears(null).forEach(key -> costs.with(key, () -> needed(fields, key)));
        Node madeUp = Ui.showWhile(
                Ui.withId("made-up-costs", Ui.label(text("compare.madeUpCosts"), "badge")),
                session.workloadProperty()
                        .flatMap(open ->
                                fields.value(scenario -> open.summary().madeUp() && scenario.onPrem() != null)));
        return Parts.form(
                Ui.row(Ui.grow(Parts.heading(text("compare.yourCluster"))), madeUp),
                Fields.hint(text("compare.onPremisesHint")),
                Ui.showWhile(NodesDialog.opener(session, SiteKeys.SITE_NODES, text("compare.nodesGuessed")), hasRuns),
                Ui.withId(Fields.id(SiteKeys.ON_PREM.path()), costs.build()));
    }

    private static Node needed(Fields fields, Key<?> key) {
        Node field = fields.of(key);
        NumberInput input = (NumberInput) field.lookup("#" + Fields.id(key.path()));
        Ui.watch(
                fields.value(scenario ->
                        StayingCost.lackingForYears(scenario.onPrem()).contains(key)),
                (Boolean lacking) -> {
                    input.setPromptText(lacking ? text("compare.needed") : "");
                    Ui.state(input, "needed", lacking);
                });
        return field;
    }

    private static Node years(Fields fields) {
        return fields.labelled(
                SiteKeys.YEARS,
                Choices.segments(
                        List.of(1, 2, 3, 4, 5),
                        String::valueOf,
                        fields.value(SiteKeys.YEARS),
                        chosen -> fields.draft().set(SiteKeys.YEARS, chosen)));
    }
}
