package org.liftplan.app.ui.databricks;

import static org.liftplan.app.ui.text.Texts.text;

import java.time.ZoneId;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.liftplan.app.ui.forms.Fields;
import org.liftplan.app.ui.kit.Grid;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.app.ui.text.Formats;
import org.liftplan.core.databricks.deploy.push.PushChange;
import org.liftplan.core.databricks.deploy.push.PushRecord;

/** Pushes that were applied, and the fields that they changed. */
final class PushHistoryList {
    private static final int SHOWN = 50;

    private PushHistoryList() {}

    static Node of(List<PushRecord> pushes) {
        if (pushes.isEmpty()) {
            return Ui.empty(Feather.UPLOAD_CLOUD, text("databricks.noPushes"), text("databricks.noPushesAdvice"));
        }
        Stream<Node> cards =
                pushes.stream().limit(SHOWN).map(push -> card(Formats.time(push.at(), ZoneId.systemDefault()), push));
        Stream<Node> rest = pushes.size() > SHOWN ? Stream.of(Ui.muted(text("databricks.olderPushes"))) : Stream.of();
        return Ui.page(Stream.concat(cards, rest).toArray(Node[]::new));
    }

    static Node card(String title, PushRecord push) {
        VBox card = Ui.card(title, Ui.muted(push.address()));
        for (PushRecord.Outcome outcome : push.outcomes()) {
            boolean done = outcome.failure() == null;
            card.getChildren()
                    .add(Ui.note(
                            done ? Feather.CHECK_CIRCLE : Feather.ALERT_TRIANGLE,
                            outcome.name() + " (" + outcome.kind().word() + "): " + outcome.describe(),
                            done ? "success" : "warning"));
        }
        if (push.outcomes().stream().anyMatch(outcome -> !outcome.fields().isEmpty())) {
            card.getChildren().add(Ui.more(text("databricks.showTheFields"), () -> changes(push)));
        }
        return card;
    }

    static Node fields(List<PushChange.FieldChange> fields) {
        if (fields.stream().allMatch(field -> field.from() == null)) {
            Grid fresh = new Grid(Grid.wide(text("databricks.field")), Grid.wide(text("databricks.value")));
            fields.forEach(field -> fresh.row(Ui.paragraph(field.field()), value(field.to())));
            return divided(fresh, 50, 50);
        }
        Grid grid = new Grid(
                Grid.wide(text("databricks.field")),
                Grid.wide(text("databricks.from")),
                Grid.wide(text("databricks.to")));
        fields.forEach(field -> grid.row(Ui.paragraph(field.field()), value(field.from(), "muted"), value(field.to())));
        return divided(grid, 40, 30, 30);
    }

    private static Node changes(PushRecord push) {
        return Fields.group(push.outcomes().stream()
                .filter(outcome -> !outcome.fields().isEmpty())
                .flatMap(outcome -> Stream.of(Ui.label(outcome.name(), "strong"), fields(outcome.fields())))
                .toArray(Node[]::new));
    }

    private static Node value(@Nullable String value, String... styles) {
        return Ui.paragraph(Objects.requireNonNullElse(value, Formats.UNKNOWN), styles);
    }

    private static Grid divided(Grid grid, int... percents) {
        IntStream.range(0, percents.length)
                .forEach(column -> grid.getColumnConstraints().get(column).setPercentWidth(percents[column]));
        return grid;
    }
}
