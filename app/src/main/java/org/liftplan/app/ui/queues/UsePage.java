package org.liftplan.app.ui.queues;

import static org.liftplan.app.ui.text.Texts.text;

import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.liftplan.app.ui.charts.ChartCard;
import org.liftplan.app.ui.charts.SharePlot;
import org.liftplan.app.ui.forms.AnswerPane;
import org.liftplan.app.ui.kit.Accessible;
import org.liftplan.app.ui.kit.Choices;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.app.ui.session.Session;
import org.liftplan.app.ui.text.Formats;
import org.liftplan.core.queues.history.Episode;
import org.liftplan.core.queues.history.QueueHistory;
import org.liftplan.core.view.chart.Chart;
import org.liftplan.core.view.chart.QueueCharts;

/** Each queue's use against its share, over the whole history or around one episode. */
final class UsePage extends BorderPane {
    private static final int FIRST_SHOWN = 8;
    private static final long LEAST_MARGIN_SECONDS = 120;
    private static final int WHOLE_HISTORY = -1;

    private final QueueHistory history;
    private final ZoneId zone;
    private final AnswerPane answer;
    private final List<Episode> episodes;
    private final ObjectProperty<Integer> around = new SimpleObjectProperty<>(WHOLE_HISTORY);

    UsePage(Session session, QueueHistory history, ZoneId zone) {
        this.history = history;
        this.zone = zone;
        answer = new AnswerPane(session);
        episodes = history.episodes();
        if (!episodes.isEmpty()) {
            List<Integer> spans =
                    IntStream.range(WHOLE_HISTORY, episodes.size()).boxed().toList();
            Node choice =
                    Accessible.named(text("queues.span"), Choices.list(spans, this::describe, around, around::set));
            setTop(Ui.styled(
                    Ui.row(Ui.fixed(Ui.muted(text("queues.show"))), Ui.withId("use-span", choice)), "queue-bar"));
        }
        setCenter(answer);
        Ui.watch(around, (Integer now) -> show(FIRST_SHOWN));
    }

    private String describe(int span) {
        return span == WHOLE_HISTORY
                ? text("queues.theWholeHistory")
                : text("queues.aroundEpisode", EpisodePage.describe(span, episodes.get(span), zone));
    }

    /** The queues' charts, with the episode's own queue first. With no episode, they span the whole history. */
    static List<Chart> charts(QueueHistory history, @Nullable Episode episode, ZoneId zone, int most) {
        long margin = episode == null ? 0 : Math.max(LEAST_MARGIN_SECONDS, episode.seconds() / 2);
        long from = episode == null ? history.start() : Math.max(history.start(), episode.start() - margin);
        long to = episode == null ? history.end() : Math.min(history.end(), episode.end() + margin);
        return history.tracks().stream()
                .sorted(Comparator.comparing(
                        track -> episode == null || !track.queue().equals(episode.queue())))
                .limit(most)
                .map(track -> QueueCharts.useAndShare(track, history.hasFairShares(), from, to, zone, Formats.locale()))
                .toList();
    }

    static List<Region> cards(List<Chart> charts) {
        return charts.stream()
                .<Region>map(chart -> new ChartCard(new SharePlot()).show(chart))
                .toList();
    }

    private void show(int most) {
        Episode episode = around.get() == WHOLE_HISTORY ? null : episodes.get(around.get());
        answer.compute(progress -> charts(history, episode, zone, most), charts -> {
            List<Node> parts = new ArrayList<>(cards(charts));
            int hidden = history.tracks().size() - charts.size();
            if (hidden > 0) {
                parts.add(Ui.link(text("queues.showMoreQueues", hidden), () -> show(most * 3)));
            }
            history.notes().forEach(note -> parts.add(Ui.note(Feather.INFO, note)));
            return Ui.page(parts.toArray(Node[]::new));
        });
    }
}
