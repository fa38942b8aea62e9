package org.liftplan.app.cli.kit;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.scenario.ScenarioFormat;
import org.liftplan.core.service.Liftplan;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The options that choose several scenarios. */
public final class ScenarioListOptions {
    @Option(
            names = "--scenario",
            paramLabel = "FILE_OR_NAME",
            description = "A scenario file or a stored scenario. Give several to compare them with the first.")
    private List<String> names = new ArrayList<>();

    @Option(
            names = "--set",
            paramLabel = "KEY=VALUE",
            description = "Change a setting in every scenario, such as machines.cpu=core. The value is YAML.")
    private Map<String, String> changes = new LinkedHashMap<>();

    @Spec(Spec.Target.MIXEE)
    private @Nullable CommandSpec command;

    @Mixin
    private SiteOption site = new SiteOption();

    /** The defaults alone, where none is named. */
    public List<Scenario> resolve(Liftplan liftplan) {
        Stream<Scenario> named = names.isEmpty()
                ? Stream.of(ScenarioFormat.defaults())
                : names.stream().map(name -> ScenarioOptions.named(name, liftplan));
        return named.map(SourceCommand.siteOf(command, liftplan))
                .map(site.read(liftplan))
                .map(scenario -> ScenarioOptions.changed(scenario, changes))
                .toList();
    }
}
