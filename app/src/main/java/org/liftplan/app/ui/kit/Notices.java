package org.liftplan.app.ui.kit;

import static org.liftplan.app.ui.text.Texts.text;

import java.util.List;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.liftplan.core.support.Notice;

/** A box of notices or plain warnings. Three at most are in view, and the rest are a click away. With none, it takes no room. */
public final class Notices extends VBox {

    private static final int MOST_SHOWN = 3;

    public Notices(List<String> warnings) {
        this(warnings, warning -> Ui.note(Feather.ALERT_TRIANGLE, warning, "warning"));
    }

    private <T> Notices(List<T> items, Function<T, Node> row) {
        getStyleClass().add("notices");
        setVisible(!items.isEmpty());
        setManaged(!items.isEmpty());
        getChildren().setAll(items.stream().limit(MOST_SHOWN).map(row).toList());
        if (items.size() > MOST_SHOWN) {
            Runnable showAll =
                    () -> getChildren().setAll(items.stream().map(row).toList());
            getChildren().add(Ui.link(text("kit.showMore", items.size() - MOST_SHOWN), showAll));
        }
    }

    /** Each notice that a setting settles has a link to its control. */
    public static Notices of(List<Notice> ranked) {
        return of(ranked, notice -> "");
    }

    /** {@code stake} words the money that is at stake in a notice, or gives empty text. */
    public static Notices of(List<Notice> ranked, Function<Notice, String> stake) {
        return graded(ranked, notice -> {
            HBox row = row(notice, (notice.statement() + " " + stake.apply(notice)).strip());
            if (notice.setting() != null) {
                row.getChildren().add(new SettingLink(notice.setting()));
            }
            return row;
        });
    }

    /** For a dialog, from which no setting can be reached. */
    public static Notices withoutLinks(List<Notice> ranked) {
        return graded(ranked, notice -> row(notice, notice.statement()));
    }

    private static HBox row(Notice notice, String words) {
        Notice.Severity severity = notice.severity();
        HBox row = new HBox(Ui.label(severity.label(), "severity", severity.key()), Ui.grow(Ui.paragraph(words)));
        return Ui.withId("notice-" + notice.code(), Ui.styled(row, "note"));
    }

    private static Notices graded(List<Notice> ranked, Function<Notice, Node> row) {
        Notices box = new Notices(ranked, row);
        if (ranked.stream().allMatch(notice -> notice.severity() == Notice.Severity.NOTE)) {
            box.getStyleClass().add("slight");
        }
        return box;
    }
}
