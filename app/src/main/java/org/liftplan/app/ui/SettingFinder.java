package org.liftplan.app.ui;

import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import javafx.animation.AnimationTimer;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TabPane;
import javafx.scene.control.TitledPane;
import org.liftplan.app.ui.forms.Fields;
import org.liftplan.app.ui.kit.Focus;
import org.liftplan.app.ui.kit.FormSection;
import org.liftplan.app.ui.kit.SettingLink;
import org.liftplan.app.ui.session.Session;
import org.liftplan.core.scenario.Keys;
import org.liftplan.core.scenario.SiteKeys;
import org.liftplan.core.settings.Key;
import org.liftplan.core.settings.Section;

/**
 * Follows a link to a setting: it opens the screen, unfolds what hides the control, and gives that the focus. Screens and
 * sections are built when they are first shown, some of them after background work, so it looks again on each frame.
 */
final class SettingFinder extends AnimationTimer {

    private static final long PATIENCE_NANOS = TimeUnit.SECONDS.toNanos(10);
    private static final double ROOM_ABOVE = 120;

    private final Session session;
    private final Parent screens;
    private final Key<?> key;
    private final String id;
    private final Session.Screen screen;
    private final long began = System.nanoTime();

    private SettingFinder(Session session, Parent screens, SettingLink link) {
        this.session = session;
        this.screens = screens;
        key = link.key();
        id = Fields.id(link.path());
        screen = key.equals(Keys.FILTER)
                ? Session.Screen.WORKLOAD
                : key.equals(Keys.DATABRICKS)
                        ? Session.Screen.DATABRICKS
                        : isOfOwnCluster(key) ? Session.Screen.COMPARE : Session.Screen.ESTIMATE;
    }

    /** Follows the links that are clicked anywhere in {@code screens}. */
    static void install(Session session, Parent screens) {
        screens.addEventHandler(SettingLink.FOLLOWED, event -> {
            SettingFinder finder = new SettingFinder(session, screens, (SettingLink) event.getTarget());
            session.screenProperty().set(finder.screen);
            finder.start();
        });
    }

    @Override
    public void handle(long now) {
        if (session.screenProperty().get() != screen || System.nanoTime() - began > PATIENCE_NANOS) {
            stop();
            return;
        }
        screens.applyCss();
        screens.layout();
        shown(screens)
                .filter(node -> (node.getId() + "-").startsWith(id + "-"))
                .flatMap(node -> Focus.stops(node).stream())
                .findFirst()
                .or(this::unfold)
                .ifPresent(control -> {
                    stop();
                    scrollTo(control);
                    control.requestFocus();
                });
    }

    /** Unfolds one more layer. Where none is left, it returns the section's last control, which adds what is missing. */
    private Optional<Node> unfold() {
        if (key.equals(Keys.RULES)) {
            selectTab("tab-machines-and-rules");
        } else if (isOfOwnCluster(key)) {
            selectTab("tab-decision");
            if (key.isAdvanced()
                    && screens.lookup(".compare-form") instanceof Parent form
                    && form.lookup(".more") instanceof Hyperlink more) {
                more.fire();
            }
        } else if (screens.lookup("#" + FormSection.id(key.section())) instanceof TitledPane section) {
            if (!section.isExpanded()) {
                section.setExpanded(true);
            } else if (section.getContent() == null) {
                return Optional.empty();
            } else if (section.getContent().lookup(".more") instanceof Hyperlink more) {
                more.fire();
            } else {
                return Focus.stops(section.getContent()).stream().reduce((first, last) -> last);
            }
        }
        return Optional.empty();
    }

    private void selectTab(String tabId) {
        shown(screens)
                .filter(TabPane.class::isInstance)
                .map(TabPane.class::cast)
                .toList()
                .forEach(tabs -> tabs.getTabs().stream()
                        .filter(tab -> tabId.equals(tab.getId()) && !tab.isDisabled())
                        .forEach(tabs.getSelectionModel()::select));
    }

    /** These are asked for beside the decision. */
    private static boolean isOfOwnCluster(Key<?> key) {
        return key.section() == Section.ON_PREMISES || key.equals(SiteKeys.ON_PREM) || key.equals(SiteKeys.SITE_NODES);
    }

    private static Stream<Node> shown(Node node) {
        Stream<Node> below = node instanceof Parent parent ? parent.getChildrenUnmodifiable().stream() : Stream.of();
        return node.isVisible() ? Stream.concat(Stream.of(node), below.flatMap(SettingFinder::shown)) : Stream.of();
    }

    private static void scrollTo(Node control) {
        for (Node above : Stream.iterate(control.getParent(), Objects::nonNull, Node::getParent)
                .toList()) {
            if (above instanceof ScrollPane scroll) {
                Node page = scroll.getContent();
                double hidden = page.getLayoutBounds().getHeight()
                        - scroll.getViewportBounds().getHeight();
                double top = page.sceneToLocal(control.localToScene(0, 0)).getY() - ROOM_ABOVE;
                scroll.setVvalue(hidden > 0 ? Math.max(0, Math.min(1, top / hidden)) : 0);
            }
        }
    }
}
