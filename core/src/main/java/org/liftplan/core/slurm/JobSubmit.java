package org.liftplan.core.slurm;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.estimate.Route;
import org.liftplan.core.estimate.mapping.Candidate;
import org.liftplan.core.estimate.mapping.Vm;
import org.liftplan.core.scenario.Keys;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.settings.Setting;
import org.liftplan.core.support.Words;
import org.liftplan.core.workload.RunFilter;
import org.liftplan.core.workload.Shape;
import org.liftplan.core.workload.columns.Column;
import org.liftplan.pricing.PurchaseModel;

/** Writes a cluster's routes as the tables of job_submit.lua, with which Slurm repeats the estimate's choices. */
final class JobSubmit {
    private final Cluster cluster;
    private final Scenario scenario;
    private final StringBuilder lua = new StringBuilder();

    private JobSubmit(Cluster cluster) {
        this.cluster = cluster;
        scenario = cluster.scenario();
    }

    static String of(Cluster cluster) {
        return Templates.fill(Blueprint.ROUTES_FILE, Map.of("TABLES", new JobSubmit(cluster).tables()));
    }

    private String tables() {
        line("local STARTUP_SECONDS = " + number(scenario.get(Keys.STARTUP_SECONDS)));
        line("local INTERRUPTIONS_AN_HOUR = " + number(scenario.spot().interruptionsPerHour()));
        line("local MOST_STRETCH = "
                + scenario.get(Keys.MOST_STRETCH).map(JobSubmit::number).orElse("math.huge"));
        line("local CHECKPOINT_SECONDS = " + number(scenario.spot().checkpointMinutes() * 60));
        line("local MIB_PER_CPU = " + Blueprint.mibPerCpu(scenario));
        line("\n-- The site's partitions, with their names here. The first is the default.\nlocal PARTITIONS = {");
        for (Cluster.Partition partition : cluster.partitions()) {
            line("  { name = " + quoted(partition.site()) + ", here = " + quoted(partition.name())
                    + (partition.gpuType().isEmpty() ? "" : ", gpu_type = " + quoted(lower(partition.gpuType())))
                    + " },");
        }
        line("}\n\n-- A job takes the first route that catches it, and in each list the first machine that it fits.");
        line(
                "-- It goes to a discounted node set where the offer pays against the on-demand machine.\nlocal ROUTES = {");
        cluster.routes().forEach(this::route);
        line("}");
        return lua.toString();
    }

    private void route(Route route) {
        line(route.rule() == 0 ? "  {" : "  { -- Rule " + route.rule());
        line("    when = " + when(route) + ",");
        if (!route.gpuTypes().isEmpty()) {
            line("    gpu_types = "
                    + set(route.gpuTypes().stream().map(JobSubmit::lower).toList()) + ",");
        }
        if (route.purchase() != PurchaseModel.ON_DEMAND) {
            line("    purchase = " + quoted(route.purchase().key()) + ",");
        }
        list("offers", route.offers().stream().map(offer -> machine(offer, route, null)));
        list("against", route.against().stream().map(other -> machine(other, route, null)));
        for (boolean discounted : List.of(true, false)) {
            list(
                    discounted ? "discounted" : "on_demand",
                    route.stops().stream()
                            .filter(stop -> discounted != (stop.machine().vm().purchase() == PurchaseModel.ON_DEMAND))
                            .map(stop -> machine(stop.machine(), route, cluster.at(stop))));
        }
        line("  },");
    }

    private void list(String name, Stream<String> machines) {
        String items = machines.map(machine -> "      " + machine + "\n").collect(Collectors.joining());
        if (!items.isEmpty()) {
            line("    " + name + " = {\n" + items + "    },");
        }
    }

    /** Only a machine that is weighed has a price, and only one that jobs are sent to has nodes. */
    private String machine(Candidate machine, Route route, @Nullable Nodes nodes) {
        Vm vm = machine.vm();
        List<String> fields = new ArrayList<>();
        if (nodes != null) {
            fields.add("nodes = " + quoted(nodes.name())
                    + (cluster.isApart(nodes) ? ", partition = " + quoted(cluster.apartName()) : "")
                    + (nodes.pool() == null ? ", own = true" : ""));
        }
        fields.add("cpus = " + machine.cpus() + ", mib = " + number(machine.memoryMib()));
        if (vm.gpus() > 0) {
            fields.add("gpus = " + number(vm.gpus()));
        }
        if (nodes == null || vm.purchase() == PurchaseModel.SPOT) {
            fields.add("speed = " + number(machine.speed()) + ", " + price(machine, route));
        }
        return "{ " + String.join(", ", fields) + " }, -- "
                + Names.fromCatalog(vm.machine().name());
    }

    private String price(Candidate machine, Route route) {
        Vm vm = machine.vm();
        double node = vm.usdPerHour() + vm.bootDiskUsdPerHour();
        if (route.purchase() != PurchaseModel.SPOT) {
            return "usd = " + number(vm.usdPerHour());
        }
        if (cluster.mode() == Scenario.Mode.VM_PER_JOB) {
            return "usd = " + number(vm.usdPerHourWithDisks());
        }
        return "usd = " + number(vm.scratchUsdPerHour())
                + ", per_cpu = " + number(node * machine.shareOfPrice(1, 0, 0))
                + ", per_mib = " + number(node * machine.shareOfPrice(0, 1, 0))
                + (vm.gpus() == 0 ? "" : ", per_gpu = " + number(node * machine.shareOfPrice(0, 0, 1)));
    }

    /** Whether a rule wants GPUs or none needs no condition, since each route is for one or the other. */
    private String when(Route route) {
        if (route.rule() == 0) {
            return route.partition() == null ? "{}" : "{ partition = " + set(List.of(route.partition())) + " }";
        }
        Scenario.Rule rule = scenario.rules().get(route.rule() - 1);
        RunFilter when = rule.when();
        List<String> fields = new ArrayList<>();
        when.oneOf().forEach((column, values) -> fields.add(Setting.wordFor(column) + " = " + set(values)));
        if (when.name() != null) {
            fields.add("name = " + quoted(when.name().replaceAll("\\*+", "*")));
        }
        String gpuType = when.gpu() == null || when.gpu().matches("true|false") ? "" : when.gpu();
        Shape shape = rule.shape();
        if (shape != null) {
            gpuType = shape.gpuType();
            fields.add("shape = { cpus = " + shape.cpus() + ", gpus = " + shape.gpus()
                    + (shape.memoryMib() == Column.UNKNOWN ? "" : ", mib = " + shape.memoryMib()) + " }");
        }
        if (!gpuType.isEmpty()) {
            fields.add("gpu_type = " + quoted(lower(gpuType)));
        }
        range(fields, "limit_hours", when.limitHours());
        range(fields, "cpus", when.cpus());
        range(fields, "gib", when.memoryGib());
        return fields.isEmpty() ? "{}" : "{ " + String.join(", ", fields) + " }";
    }

    private static void range(List<String> fields, String name, RunFilter.Range range) {
        if (!range.equals(RunFilter.Range.OPEN)) {
            fields.add(name + " = { min = " + number(range.min()) + ", max = " + number(range.max()) + " }");
        }
    }

    private static String set(Collection<String> texts) {
        return texts.stream()
                .distinct()
                .map(text -> "[" + quoted(text) + "] = true")
                .collect(Collectors.joining(", ", "{ ", " }"));
    }

    private static String number(@Nullable Double value) {
        return value == null ? "nil" : Words.exact(value);
    }

    private static String lower(String text) {
        return text.toLowerCase(Locale.ROOT);
    }

    /** Every byte but a plain one is written by its number, so that no name can end the string. */
    private static String quoted(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        for (byte one : text.getBytes(UTF_8)) {
            boolean plain = one >= ' ' && one <= '~' && one != '"' && one != '\\';
            quoted.append(
                    plain ? Character.toString(one) : String.format(Locale.ROOT, "\\%03d", Byte.toUnsignedInt(one)));
        }
        return quoted.append('"').toString();
    }

    private void line(String text) {
        lua.append(text).append('\n');
    }
}
