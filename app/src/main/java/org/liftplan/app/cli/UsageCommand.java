package org.liftplan.app.cli;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.service.Liftplan;
import org.liftplan.core.workload.Grouping;
import org.liftplan.core.workload.Usage;
import org.liftplan.core.workload.Workload;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "usage", description = "Total what the finished runs held: CPU, GPU, node and memory time.")
final class UsageCommand extends SourceCommand {
    @Option(
            names = "--by",
            paramLabel = "GROUP",
            description = "Also split by user, account, partition, queue, qos, state or month.")
    private @Nullable Grouping grouping;

    @Override
    void run(Liftplan liftplan, Supplier<Workload> history) {
        Workload workload = history.get();
        Usage total = Usage.of(workload);
        Map<String, Usage> groups = grouping == null ? Map.of() : Usage.by(workload, grouping);
        List<String> warnings = withSourceWarnings(List.of());
        Terminal terminal = terminal();
        terminal.result(
                () -> json(total, groups).put("warnings", warnings), () -> terminal.table(table(total, groups)));
        warnings.forEach(terminal::warn);
    }

    static JsonObject json(Usage usage) {
        return JsonObject.of("runs", usage.runs())
                .put("cpuSeconds", usage.cpuSeconds())
                .put("gpuSeconds", usage.gpuSeconds().value())
                .put("nodeSeconds", usage.nodeSeconds().value())
                .put("memoryMibSeconds", usage.memoryMibSeconds().value())
                .put(
                        "runsWithout",
                        JsonObject.of("gpus", usage.gpuSeconds().unknownRuns())
                                .put("nodes", usage.nodeSeconds().unknownRuns())
                                .put("memory", usage.memoryMibSeconds().unknownRuns()));
    }

    static Table table(Usage total, Map<String, Usage> groups) {
        Table table = new Table("", ">Runs", ">CPU-hours", ">GPU-hours", ">Node-hours", ">Memory GiB-hours");
        groups.forEach((name, usage) -> row(table, name, usage));
        row(table, "Total", total);
        return table;
    }

    private JsonObject json(Usage total, Map<String, Usage> groups) {
        JsonObject byName = new JsonObject();
        groups.forEach((name, usage) -> byName.put(name, json(usage)));
        return grouping == null ? json(total) : json(total).put("groups", byName);
    }

    private static void row(Table table, String name, Usage usage) {
        table.row(
                name,
                Figures.count(usage.runs()),
                hours(new Usage.Total(usage.cpuSeconds(), 0), 1),
                hours(usage.gpuSeconds(), 1),
                hours(usage.nodeSeconds(), 1),
                hours(usage.memoryMibSeconds(), 1024));
    }

    private static String hours(Usage.Total seconds, int perUnit) {
        return seconds.value() == null
                ? Figures.UNKNOWN
                : String.format(
                        Locale.ROOT,
                        "%s%,.1f",
                        seconds.unknownRuns() > 0 ? "at least " : "",
                        seconds.known() / 3600.0 / perUnit);
    }
}
