package org.liftplan.app.ui.workload;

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
import org.liftplan.app.ui.kit.Sheet;
import org.liftplan.app.ui.kit.Tables;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.app.ui.session.Latest;
import org.liftplan.app.ui.session.Session;
import org.liftplan.app.ui.text.Formats;
import org.liftplan.core.service.ApplicationOverview;
import org.liftplan.core.workload.YarnUsage;
import org.liftplan.core.workload.yarn.Application;
import org.liftplan.core.workload.yarn.Footprint;

/** A table of applications that can be searched and sorted. */
final class ApplicationTable extends VBox {
    private final Latest latest;
    private final TableView<Application> table = new TableView<>();
    private final TextField search = Ui.withId("application-search", new TextField());
    private final Label count = Ui.withId("application-count", Ui.muted(""));
    private final Map<TableColumn<Application, ?>, Comparator<Application>> orders = new HashMap<>();
    private final ObservableValue<@Nullable ApplicationOverview> all;
    private ZoneId zone = ZoneOffset.UTC;

    ApplicationTable(Session session, ObservableValue<@Nullable ApplicationOverview> all, Sheet sheet) {
        super(10);
        this.all = all;
        latest = session.workers().latest();
        search.setPromptText("Search by id, name, user, queue, type or outcome");
        addColumns();
        Tables.searchable(table, search, "No application matches. Clear the search or the filters.", this::refresh);
        all.addListener((property, was, now) -> refresh());
        Tables.onOpen(
                table,
                one -> sheet.open(
                        one.id() + (one.name().isEmpty() ? "" : " · " + one.name()), ApplicationView.of(one, zone)));
        getChildren()
                .addAll(
                        Ui.row(
                                search,
                                count,
                                Ui.spacer(),
                                Ui.label("Click an application to see its containers", "muted", "small")),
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
                    count.setText(Formats.count(found.size(), "application"));
                });
    }

    private void addColumns() {
        text("Name", 230, one -> one.name().isEmpty() ? one.id() : one.name());
        text("User", 84, Application::user);
        text("Queue", 130, Application::queue);
        text("Type", 100, Application::type);
        text("Outcome", 92, ApplicationView::outcome);
        number(
                "Started",
                156,
                one -> Footprint.startOf(one) == Application.UNKNOWN ? Double.NaN : (double) Footprint.startOf(one),
                millis -> Formats.time(Instant.ofEpochMilli((long) millis), zone));
        List.of(
                        number("Run time", 98, YarnUsage::runSeconds, Formats::duration),
                        number(
                                "GiB-hours",
                                92,
                                one -> one.booked() == null
                                        ? Double.NaN
                                        : (double) one.booked().memoryMibSeconds() / 3600 / 1024,
                                hours -> Formats.number(hours, 2)),
                        number(
                                "Vcore-hours",
                                104,
                                one -> one.booked() == null
                                        ? Double.NaN
                                        : (double) one.booked().vcoreSeconds() / 3600,
                                hours -> Formats.number(hours, 2)),
                        number("Busy", 68, YarnUsage::busyShare, Formats::percent))
                .forEach(column -> column.getStyleClass().add("numeric"));
    }

    private void text(String title, double width, Function<Application, String> text) {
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
