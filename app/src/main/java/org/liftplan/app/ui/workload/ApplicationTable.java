package org.liftplan.app.ui.workload;

import static org.liftplan.app.ui.text.Texts.text;

import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.liftplan.app.ui.kit.Accessible;
import org.liftplan.app.ui.kit.Sheet;
import org.liftplan.app.ui.kit.Tables;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.app.ui.session.Latest;
import org.liftplan.app.ui.session.Session;
import org.liftplan.app.ui.text.Formats;
import org.liftplan.app.ui.text.Names;
import org.liftplan.core.service.ApplicationOverview;
import org.liftplan.core.workload.YarnUsage;
import org.liftplan.core.workload.yarn.Application;
import org.liftplan.core.workload.yarn.Footprint;

/** A table of applications that can be searched and sorted. */
final class ApplicationTable extends VBox {
    private final Latest latest;
    private final TableView<Application> table = Accessible.named(text("common.applications"), new TableView<>());
    private final TextField search =
            Ui.withId("application-search", Accessible.named(text("common.search"), new TextField()));
    private final Label count = Ui.withId("application-count", Ui.muted(""));
    private final Map<TableColumn<Application, ?>, Comparator<Application>> orders = new HashMap<>();
    private final ObservableValue<@Nullable ApplicationOverview> all;
    private ZoneId zone = ZoneOffset.UTC;

    ApplicationTable(Session session, ObservableValue<@Nullable ApplicationOverview> all, Sheet sheet) {
        super(10);
        this.all = all;
        latest = session.workers().latest();
        search.setPromptText(text("workload.searchPrompt"));
        addColumns();
        Tables.searchable(table, search, text("workload.noApplicationMatches"), this::refresh);
        all.addListener((property, was, now) -> refresh());
        Tables.onOpen(table, one -> sheet.open(Names.idAndName(one.id(), one.name()), ApplicationView.of(one, zone)));
        getChildren()
                .addAll(
                        Ui.row(search, count, Ui.spacer(), Ui.label(text("workload.openHint"), "muted", "small")),
                        Ui.grow(table));
    }

    void search(String words) {
        search.setText(words.strip());
    }

    private void refresh() {
        ApplicationOverview overview = all.getValue();
        String words = search.getText();
        Optional<Comparator<Application>> order = table.getSortOrder().stream()
                .findFirst()
                .map(column -> {
                    Comparator<Application> rising = Objects.requireNonNull(orders.get(column));
                    return column.getSortType() == TableColumn.SortType.DESCENDING ? rising.reversed() : rising;
                });
        latest.request(
                () -> {
                    List<Application> found = overview == null ? List.of() : overview.search(words);
                    return order.map(by -> found.stream().sorted(by).toList()).orElse(found);
                },
                found -> {
                    zone = overview == null ? zone : overview.selected().zone();
                    table.getItems().setAll(found);
                    count.setText(text("workload.applicationCount", found.size()));
                });
    }

    private void addColumns() {
        words(text("common.name"), 230, one -> one.name().isEmpty() ? one.id() : one.name());
        words(text("common.user"), 84, Application::user);
        words(text("common.queue"), 130, Application::queue);
        words(text("workload.type"), 100, Application::type);
        words(text("workload.outcome"), 92, ApplicationView::outcome);
        number(
                text("common.started"),
                156,
                one -> Footprint.startOf(one) == Application.UNKNOWN ? Double.NaN : (double) Footprint.startOf(one),
                millis -> Formats.time(Instant.ofEpochMilli((long) millis), zone));
        List.of(
                        number(text("common.runTime"), 98, YarnUsage::runSeconds, Formats::duration),
                        number(
                                text("workload.gibHours"),
                                92,
                                one -> one.booked() == null
                                        ? Double.NaN
                                        : (double) one.booked().memoryMibSeconds() / 3600 / 1024,
                                hours -> Formats.number(hours, 2)),
                        number(
                                text("workload.vcoreHours"),
                                104,
                                one -> one.booked() == null
                                        ? Double.NaN
                                        : (double) one.booked().vcoreSeconds() / 3600,
                                hours -> Formats.number(hours, 2)),
                        number(text("common.busy"), 68, YarnUsage::busyShare, Formats::percent))
                .forEach(column -> column.getStyleClass().add("numeric"));
    }

    private void words(String title, double width, Function<Application, String> text) {
        orders.put(Tables.column(table, title, width, text), Comparator.comparing(text, String.CASE_INSENSITIVE_ORDER));
    }

    /** NaN is not known, and sorts as the least. */
    private TableColumn<Application, String> number(
            String title, double width, ToDoubleFunction<Application> value, DoubleFunction<String> format) {
        TableColumn<Application, String> column = Tables.column(
                table,
                title,
                width,
                one -> Double.isNaN(value.applyAsDouble(one))
                        ? Formats.UNKNOWN
                        : format.apply(value.applyAsDouble(one)));
        orders.put(
                column,
                Comparator.comparingDouble(
                        one -> Double.isNaN(value.applyAsDouble(one)) ? -1 : value.applyAsDouble(one)));
        return column;
    }
}
