package org.liftplan.app.cli.history;

import static org.liftplan.core.view.TableSpec.words;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.liftplan.app.cli.json.HistoryJson;
import org.liftplan.app.cli.json.Json;
import org.liftplan.app.cli.kit.Figures;
import org.liftplan.app.cli.kit.Terminal;
import org.liftplan.core.support.Words;
import org.liftplan.core.view.NumberStyle;
import org.liftplan.core.view.TableSpec;
import org.liftplan.core.workload.Grouping;
import org.liftplan.core.workload.Measure;
import org.liftplan.core.workload.Usage;
import org.liftplan.core.workload.Work;
import org.liftplan.core.workload.WorkKind;
import org.liftplan.core.workload.Workload;

/** The totals of a history's finished work, for runs, applications or both. */
final class UsageOutput {
    private final Workload workload;
    private final @Nullable Grouping grouping;
    private final Map<WorkKind, Totals> kinds = new EnumMap<>(WorkKind.class);

    private record Totals(Usage all, Map<String, Usage> groups) {}

    UsageOutput(Workload workload, @Nullable Grouping grouping) {
        this.workload = workload;
        this.grouping = grouping;
        List<WorkKind> held = WorkKind.in(workload);
        for (WorkKind kind : held.isEmpty() ? List.of(WorkKind.APPLICATIONS) : held) {
            Work work = Work.finished(kind, workload);
            kinds.put(kind, new Totals(work.usage(), grouping == null ? Map.of() : work.by(grouping, kind.totals())));
        }
    }

    Object json() {
        Map<String, Object> groups = new TreeMap<>();
        kinds.values().stream()
                .flatMap(totals -> totals.groups().keySet().stream())
                .forEach(name -> groups.put(name, json(totals -> totals.groups().getOrDefault(name, Usage.NONE))));
        return Json.merge(json(Totals::all), grouping == null ? null : Map.of("groups", groups));
    }

    void print(Terminal terminal) {
        kinds.forEach((kind, totals) -> {
            Map<String, Function<Usage, String>> columns = columns(kind);
            List<TableSpec.Column> headings = new ArrayList<>(List.of(words("")));
            columns.keySet().forEach(title -> headings.add(TableSpec.figures(title)));
            TableSpec<Void> table = new TableSpec<>("", "", headings);
            BiConsumer<String, Usage> row = (name, usage) -> table.row(
                    Stream.concat(Stream.of(name), columns.values().stream().map(cell -> cell.apply(usage)))
                            .toArray(String[]::new));
            totals.groups().forEach(row);
            row.accept("Total", totals.all());
            terminal.table(table);
            terminal.line("");
        });
        terminal.line(
                "This is finished work, whole. An estimate also counts running work, and cuts all to its period.");
    }

    private Object json(Function<Totals, Usage> part) {
        Totals none = new Totals(Usage.NONE, Map.of());
        return HistoryJson.usage(
                workload,
                part.apply(kinds.getOrDefault(WorkKind.RUNS, none)),
                part.apply(kinds.getOrDefault(WorkKind.APPLICATIONS, none)));
    }

    private static Map<String, Function<Usage, String>> columns(WorkKind kind) {
        Map<String, Function<Usage, String>> columns = new LinkedHashMap<>();
        columns.put(Words.capitalized(kind.noun()) + "s", usage -> NumberStyle.TERMINAL.count(usage.count()));
        for (Measure measure : kind.totals()) {
            if (measure == Measure.USED_CPU_MILLIS) {
                columns.put("Executors busy", UsageOutput::busy);
            } else if (measure != Measure.MEASURED_CPU_MILLIS) {
                columns.put(measure.title(), usage -> amount(usage, measure));
            }
        }
        return columns;
    }

    private static String busy(Usage usage) {
        return usage.busyShare().isEmpty()
                ? Figures.UNKNOWN
                : Words.percent(usage.busyShare().getAsDouble());
    }

    private static String amount(Usage usage, Measure measure) {
        Usage.Total total = usage.total(measure);
        int decimals = measure == Measure.PREEMPTED_CONTAINERS ? 0 : 1;
        return total.value() == null
                ? Figures.UNKNOWN
                : (total.missing() > 0 ? "at least " : "")
                        + NumberStyle.TERMINAL.decimals(usage.shown(measure), decimals, decimals);
    }
}
