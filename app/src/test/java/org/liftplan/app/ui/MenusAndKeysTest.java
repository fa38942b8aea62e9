package org.liftplan.app.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeoutException;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.liftplan.app.diagnostics.FaultLog;
import org.liftplan.app.ui.actions.Actions;
import org.liftplan.app.ui.actions.MainMenu;
import org.liftplan.app.ui.kit.Focus;
import org.liftplan.app.ui.kit.Host;
import org.liftplan.app.ui.session.Session;

class MenusAndKeysTest extends WindowTest {

    @Test
    void eachSystemHasItsOwnKeys() {
        assertThat(keys(Host.WINDOWS)).containsEntry("Redo", "Shortcut+Y").containsEntry("Exit", "null");
        assertThat(keys(Host.LINUX)).containsEntry("Redo", "Shift+Shortcut+Z").containsEntry("Quit", "Shortcut+Q");
        assertThat(keys(Host.MAC)).containsEntry("Redo", "Shift+Shortcut+Z").doesNotContainKey("Quit");
        assertThat(keys(Host.LINUX).values().stream().filter(keys -> !keys.equals("null")))
                .doesNotHaveDuplicates();
        assertThat(menus(Host.MAC).isUseSystemMenuBar()).isTrue();
    }

    @Test
    void itemsWaitForAWorkloadAndShortcutsReachEveryScreen() {
        find("#try-sample");
        assertThat(Stream.of("report", "undo", "export-scenario", "delete-scenario")
                        .map(this::menuItem))
                .allMatch(MenuItem::isDisable);
        openLab("cheapest-machine.yaml");
        assertThat(menuItem("report").isDisable()).isFalse();

        for (Session.Screen screen : Session.Screen.values()) {
            push(KeyCode.SHORTCUT, KeyCode.valueOf("DIGIT" + (screen.ordinal() + 1)));
            assertThat(session.screenProperty().get()).isEqualTo(screen);
        }
        push(KeyCode.SHORTCUT, KeyCode.D);
        awaitText("#scenario-picker", "lab baseline copy");
    }

    @Test
    void undoTakesBackAFieldsTypingBeforeItTouchesTheScenario() {
        openLab("cheapest-machine.yaml");
        interact(() -> session.draft().set("region", "europe-west4"));
        click("#nav-workload");
        click("#tab-jobs");
        enter("#job-search", "bwa");
        TextField search = find("#job-search");

        push(KeyCode.SHORTCUT, KeyCode.Z);
        assertThat(search.getText()).isEmpty();
        assertThat(session.draft().scenario().region()).isEqualTo("europe-west4");
        push(KeyCode.SHORTCUT, KeyCode.Z);
        assertThat(session.draft().scenario().region()).isEqualTo("us-central1");
    }

    @Test
    void aChartOpensByKeyboardIntoASheetThatKeepsAndReturnsTheFocus() {
        openLab("cheapest-machine.yaml");

        Node chart = find("#pick-genomics").getParent().getParent();
        interact(chart::requestFocus);
        push(KeyCode.ENTER);
        find("#job-count");
        Node sheet = find(".scrim > .sheet");

        for (int press = 0; press < 6; press++) {
            push(KeyCode.TAB);
            assertThat(Focus.isWithin(focus(), sheet)).isTrue();
        }
        for (int press = 0; press < 6; press++) {
            push(KeyCode.SHIFT, KeyCode.TAB);
            assertThat(Focus.isWithin(focus(), sheet)).isTrue();
        }
        interact(this.<Node>find(".scrim > .sheet .table-view")::requestFocus);
        push(KeyCode.ESCAPE);

        assertThat(isShown(sheet)).isFalse();
        assertThat(focus()).isSameAs(chart);
        assertThat(chart.getPseudoClassStates()).contains(PseudoClass.getPseudoClass("keyed"));
    }

    @Test
    void aListOfTicksOpensAndIsTickedByKeyboard() {
        openLab("cheapest-machine.yaml");
        click("#nav-workload");
        org.controlsfx.control.CheckComboBox<String> accounts = find("#filter-account");
        interact(accounts::requestFocus);

        push(KeyCode.F4).push(KeyCode.DOWN).push(KeyCode.SPACE).push(KeyCode.ESCAPE);

        assertThat(accounts.getCheckModel().getCheckedItems()).hasSize(1);
    }

    @Test
    void nothingBehindTheBusyCoverTakesKeysAndEscapeCancels() {
        openLab("cheapest-machine.yaml");
        enter("#egress-gibPerMonth", "5");
        TextField field = find("#egress-gibPerMonth");
        interact(() -> session.work()
                .start(
                        progress -> {
                            while (!progress.cancelled()) {
                                sleep(10);
                            }
                            return true;
                        },
                        done -> {},
                        session::report));
        find("#busy");

        push(KeyCode.TAB).push(KeyCode.SHORTCUT, KeyCode.Z).push(KeyCode.SHORTCUT, KeyCode.DIGIT1);
        interact(field::requestFocus);
        push(KeyCode.DIGIT7).push(KeyCode.ESCAPE);

        awaitThat("the work to end", () -> !session.work().runningProperty().get());
        assertThat(field.getText()).isEqualTo("5");
        assertThat(session.screenProperty().get()).isEqualTo(Session.Screen.ESTIMATE);
        assertThat(focus()).isSameAs(field);
    }

    @Test
    void theWindowsPlaceAndThemeOutliveARestart() throws TimeoutException {
        interact(() -> {
            stage.setX(30);
            stage.setY(40);
            stage.setWidth(1250);
            stage.setHeight(700);
        });
        chooseFromMenu("theme");

        restart();

        assertThat(List.of(stage.getX(), stage.getY(), stage.getWidth(), stage.getHeight()))
                .containsExactly(30.0, 40.0, 1250.0, 700.0);
        assertThat(((CheckMenuItem) menuItem("theme")).isSelected()).isTrue();
    }

    private Node focus() {
        return onWindow(() -> stage.getScene().getFocusOwner());
    }

    private MenuBar menus(Host host) {
        return onWindow(() -> new MainMenu(Actions.of(stage, session, new FaultLog(dataFolder), host), host));
    }

    private Map<String, String> keys(Host host) {
        return menus(host).getMenus().stream()
                .flatMap(menu -> menu.getItems().stream())
                .filter(item -> item.getText() != null)
                .collect(Collectors.toMap(MenuItem::getText, item -> String.valueOf(item.getAccelerator())));
    }
}
