package org.liftplan.app.ui.jobs;

import static org.liftplan.app.ui.text.Texts.text;

import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.control.Label;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.liftplan.app.ui.kit.Accessible;
import org.liftplan.app.ui.kit.Tables;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.app.ui.session.Latest;
import org.liftplan.app.ui.session.Priced;
import org.liftplan.app.ui.session.Session;
import org.liftplan.app.ui.text.Formats;
import org.liftplan.app.ui.text.Names;
import org.liftplan.core.workload.Run;
import org.liftplan.core.workload.RunList;
import org.liftplan.core.workload.columns.Column;

/** A table of job records that can be searched and sorted. It holds only row numbers, and reads the records in view. */
public final class JobTable extends VBox {
    private final Session session;
    private final Latest latest;
    private final ShownRuns shown = new ShownRuns();
    private final TableView<Run> table = Accessible.named(text("common.jobs"), new TableView<>(shown));
    private final Pager pager = new Pager(shown::show);
    private final TextField search = Accessible.named(text("common.search"), new TextField());
    private final Label count = Ui.withId("job-count", Ui.muted(""));
    private final Map<TableColumn<Run, ?>, Order> orders = new HashMap<>();
    private @Nullable RunList all;

    /** Sorts runs. The estimate is null while there is none. */
    @FunctionalInterface
    private interface Order {
        RunList sort(RunList runs, @Nullable Priced priced, boolean descending);
    }

    public JobTable(Session session, Consumer<Run> open) {
        super(10);
        this.session = session;
        this.latest = session.workers().latest();
        search.setId("job-search");
        search.setPromptText(text("jobs.searchPrompt"));
        addColumns();
        Tables.searchable(table, search, text("jobs.noJobMatches"), this::refresh);
        Tables.onOpen(table, open);
        getChildren()
                .addAll(
                        Ui.row(search, count, Ui.spacer(), Ui.label(text("jobs.openHint"), "muted", "small")),
                        Ui.grow(table),
                        pager);
    }

    /** The runs must be of the current workload. */
    public void show(RunList runs) {
        all = runs;
        refresh();
    }

    /** Empties the table at once, when its rows are of a workload that is gone. */
    public void clear() {
        all = null;
        pager.show(List.of());
    }

    /** Searches and sorts again, as when the costs have changed. */
    public void refresh() {
        RunList runs = all;
        if (runs == null) {
            return;
        }
        String words = search.getText();
        Priced priced = priced();
        List<TableColumn<Run, ?>> sortOrder = List.copyOf(table.getSortOrder());
        Order order = sortOrder.isEmpty() ? null : orders.get(sortOrder.get(0));
        boolean descending = order != null && sortOrder.get(0).getSortType() == TableColumn.SortType.DESCENDING;
        latest.request(
                () -> order == null ? runs.search(words) : order.sort(runs.search(words), priced, descending),
                found -> {
                    if (all != null) {
                        pager.show(found);
                        count.setText(text("jobs.recordCount", found.size()));
                    }
                });
    }

    private void addColumns() {
        column(text("jobs.job"), 88, Column.JOB_NUMBER, Run::id);
        column(text("common.name"), 170, Column.NAME, Run::name);
        column(text("common.user"), 72, Column.USER, Run::user);
        column(text("common.account"), 104, Column.ACCOUNT, Run::account);
        column(
                text("common.state"),
                112,
                Column.STATE,
                run -> Names.words(run.state().toLowerCase(Locale.ROOT).replace('_', '-')));
        column(
                text("common.started"),
                156,
                Column.START,
                run -> orUnknown(run.start(), start -> Formats.time(start, zone())));
        right(column(
                text("common.runTime"),
                98,
                Column.ELAPSED,
                run -> orUnknown(run.elapsedSeconds(), seconds -> Formats.duration(seconds))));
        right(column(text("common.cpus"), 62, Column.CPUS, run -> orUnknown(run.cpus(), Formats::number)));
        right(column(
                text("common.memory"),
                88,
                Column.MEMORY_MIB,
                run -> orUnknown(run.memoryMib(), mib -> Formats.memory(mib))));
        right(column(
                text("common.gpus"),
                62,
                Column.GPUS,
                run -> orUnknown(run.gpus(), gpus -> gpus == 0 ? "" : Formats.number(gpus))));
        right(column(
                text("common.cost"),
                92,
                (runs, priced, descending) ->
                        priced == null ? runs : runs.sortedBy(priced.estimate()::runUsd, descending),
                this::cost));
    }

    private String cost(Run run) {
        Priced priced = priced();
        double usd = priced == null ? Double.NaN : priced.estimate().runUsd(run.row());
        return priced == null || Double.isNaN(usd)
                ? Formats.UNKNOWN
                : priced.money().cents(usd);
    }

    private TableColumn<Run, String> column(String title, double width, Column sortBy, Function<Run, String> text) {
        return column(title, width, (runs, priced, descending) -> runs.sortedBy(sortBy, descending), text);
    }

    private TableColumn<Run, String> column(String title, double width, Order order, Function<Run, String> text) {
        TableColumn<Run, String> column = Tables.column(table, title, width, text);
        orders.put(column, order);
        return column;
    }

    private static void right(TableColumn<Run, String> column) {
        column.getStyleClass().add("numeric");
    }

    private static <T> String orUnknown(@Nullable T value, Function<T, String> format) {
        return value == null ? Formats.UNKNOWN : format.apply(value);
    }

    private @Nullable Priced priced() {
        return session.live().pricedProperty().get();
    }

    private ZoneId zone() {
        return Optional.ofNullable(session.workloadProperty().get())
                .map(open -> open.workload().zone())
                .orElse(ZoneOffset.UTC);
    }
}
