package org.liftplan.app.cli.data;

import static org.liftplan.core.view.TableSpec.words;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.liftplan.app.cli.kit.OutputOptions;
import org.liftplan.app.cli.kit.SiteOption;
import org.liftplan.app.cli.kit.Subcommand;
import org.liftplan.app.cli.kit.Terminal;
import org.liftplan.core.scenario.Keys;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.scenario.ScenarioFormat;
import org.liftplan.core.service.FileKind;
import org.liftplan.core.service.Liftplan;
import org.liftplan.core.service.Scenarios;
import org.liftplan.core.task.Refusal;
import org.liftplan.core.view.TableSpec;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "scenarios", description = "List, show, delete, import or export stored scenarios.")
public final class ScenariosCommand extends Subcommand {

    private record Listed(String name, String region, String prices) {}

    private record Exported(String name, Path file) {}

    @Override
    public void run() {
        list();
    }

    @Command(name = "list", description = "List the stored scenarios.")
    void list() {
        Terminal terminal = terminal();
        try (Liftplan liftplan = openStore()) {
            List<Listed> scenarios = liftplan.scenarios().all().stream()
                    .map(ScenariosCommand::json)
                    .toList();
            TableSpec<Void> table = new TableSpec<>(words("Scenario"), words("Region"), words("Prices"));
            scenarios.forEach(scenario -> table.row(scenario.name(), scenario.region(), scenario.prices()));
            terminal.result(
                    () -> Map.of("scenarios", scenarios),
                    () -> terminal.table(table, "No scenario is stored. Add one with: liftplan scenarios import FILE"));
        }
    }

    @Command(
            name = "show",
            description = "Print a stored scenario; or with no name, the defaults, as a file to start from.")
    void show(@Parameters(paramLabel = "NAME", arity = "0..1") @Nullable String name, @Mixin SiteOption site) {
        Terminal terminal = terminal();
        try (Liftplan liftplan = name == null ? Liftplan.withoutStore() : openStore()) {
            Scenario named = name == null
                    ? ScenarioFormat.defaults()
                    : liftplan.scenarios().open(name);
            Scenario scenario = site.read(liftplan).apply(named);
            terminal.line((terminal.json() ? ScenarioFormat.toJson(scenario) : ScenarioFormat.toYaml(scenario))
                    .stripTrailing());
        }
    }

    @Command(name = "delete", description = "Delete a stored scenario.")
    void delete(@Parameters(paramLabel = "NAME") String name) {
        try (Liftplan liftplan = openStore()) {
            liftplan.scenarios().delete(name).forEach(terminal()::warn);
            terminal().result(Map.of("deleted", name), "Deleted the scenario \"" + name + "\".");
        }
    }

    @Command(name = "import", description = "Store a YAML or JSON scenario file, pinned to the date of its prices.")
    void importFile(
            @Parameters(paramLabel = "FILE") Path file,
            @Option(
                            names = "--name",
                            paramLabel = "NAME",
                            description = "Store it under this name, and not the file's own.")
                    @Nullable
                    String name,
            @Option(names = "--replace", description = "Replace a different scenario of the same name.")
                    boolean replace,
            @Mixin SiteOption site) {
        Scenario read = Scenarios.read(file);
        try (Liftplan liftplan = openStore()) {
            Scenario named = site.read(liftplan).apply(name == null ? read : read.with(Keys.NAME, name));
            if (!replace && liftplan.scenarios().wouldReplaceAnother(named)) {
                throw new Refusal("A different scenario is already named \"" + named.name()
                        + "\". Add --replace, or choose another --name.");
            }
            Scenario saved = liftplan.scenarios().save(named);
            terminal()
                    .result(
                            json(saved),
                            "Stored \"" + saved.name() + "\", at the prices of " + saved.get(Keys.PRICES) + ".");
        }
    }

    @Command(
            name = "export",
            description = "Write a stored scenario to a file: JSON if its name ends in .json, else YAML.")
    void export(
            @Parameters(paramLabel = "NAME") String name,
            @Option(names = "--out", required = true, paramLabel = "FILE", description = "The file to write.")
                    Path file,
            @Mixin OutputOptions outputs) {
        try (Liftplan liftplan = openStore()) {
            Scenarios.write(liftplan.scenarios().open(name), outputs.approve(liftplan, file, FileKind.SCENARIO));
            terminal().result(new Exported(name, file), "Wrote " + file);
        }
    }

    private static Listed json(Scenario scenario) {
        return new Listed(scenario.name(), scenario.region(), scenario.get(Keys.PRICES));
    }
}
