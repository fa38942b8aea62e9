package org.liftplan.app.ui.help;

import static org.liftplan.app.ui.text.Texts.text;

import java.util.Locale;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Alert;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import org.liftplan.app.ui.kit.Accessible;
import org.liftplan.app.ui.kit.Dialogs;
import org.liftplan.app.ui.kit.Ui;

/** The terms that the screens use, with a search. */
public final class Glossary {
    private Glossary() {}

    public static void show(Window owner) {
        TextField search = Ui.withId("glossary-search", Accessible.named(text("glossary.search"), new TextField()));
        search.setPromptText(text("glossary.search"));
        VBox found = new VBox(10);
        Ui.watch(search.textProperty(), (String typed) -> {
            String wanted = typed.strip().toLowerCase(Locale.ROOT);
            found.getChildren()
                    .setAll(entries()
                            .filter(entry -> entry.toLowerCase(Locale.ROOT).contains(wanted))
                            .sorted(String.CASE_INSENSITIVE_ORDER)
                            .map(Glossary::view)
                            .toList());
            if (found.getChildren().isEmpty()) {
                found.getChildren().add(Ui.muted(text("glossary.noMatch")));
            }
        });
        ScrollPane page = Ui.page(found);
        page.setPrefHeight(400);
        VBox content = Ui.styled(new VBox(12, search, Ui.grow(page)), "flush");
        Alert alert = Dialogs.page(owner, text("glossary.title"), content);
        content.setPrefWidth(640);
        alert.setResizable(true);
        alert.setOnShown(event -> Platform.runLater(search::requestFocus));
        alert.show();
    }

    private static Node view(String entry) {
        String[] parts = entry.split(": ", 2);
        return new VBox(Ui.label(parts[0], "strong"), Ui.paragraph(parts[1]));
    }

    /** Each is a term, a colon and its meaning. */
    private static Stream<String> entries() {
        return Stream.of(
                text("glossary.term.application"),
                text("glossary.term.blueprint"),
                text("glossary.term.catalog"),
                text("glossary.term.commitment"),
                text("glossary.term.container"),
                text("glossary.term.dbu"),
                text("glossary.term.egress"),
                text("glossary.term.executor"),
                text("glossary.term.fairShare"),
                text("glossary.term.family"),
                text("glossary.term.focus"),
                text("glossary.term.gib"),
                text("glossary.term.jobCluster"),
                text("glossary.term.ledger"),
                text("glossary.term.month"),
                text("glossary.term.nodeSet"),
                text("glossary.term.onDemand"),
                text("glossary.term.period"),
                text("glossary.term.photon"),
                text("glossary.term.placement"),
                text("glossary.term.plan"),
                text("glossary.term.preemption"),
                text("glossary.term.quota"),
                text("glossary.term.rule"),
                text("glossary.term.run"),
                text("glossary.term.scenario"),
                text("glossary.term.shape"),
                text("glossary.term.spot"),
                text("glossary.term.starved"),
                text("glossary.term.sustainedUse"),
                text("glossary.term.unpriced"),
                text("glossary.term.vcpu"),
                text("glossary.term.workload"));
    }
}
