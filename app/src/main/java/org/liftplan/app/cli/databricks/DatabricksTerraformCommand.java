package org.liftplan.app.cli.databricks;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.liftplan.app.cli.json.DatabricksJson;
import org.liftplan.app.cli.kit.Terminal;
import org.liftplan.core.databricks.deploy.Deployed;
import org.liftplan.core.databricks.deploy.terraform.TerraformExport;
import org.liftplan.core.databricks.plan.ClusterPlan;
import org.liftplan.core.service.Liftplan;
import org.liftplan.core.support.EditedFiles;
import org.liftplan.core.task.Refusal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "terraform", description = "Write a cluster plan as Terraform modules and environments.")
final class DatabricksTerraformCommand extends DeployCommand {

    @Option(names = "--out", required = true, paramLabel = "DIR", description = "The folder to write into.")
    private Path folder = Path.of("");

    @Option(
            names = {"--overwrite", "--force"},
            description = "Overwrite files that you have edited.")
    private boolean overwrite;

    @Option(
            names = "--imports",
            paramLabel = "FROM",
            description =
                    "How to find what was already pushed: history, workspace or none. Default: history, or with --profile, workspace.")
    private @Nullable ImportsFrom imports;

    private enum ImportsFrom {
        HISTORY,
        WORKSPACE,
        NONE
    }

    @Override
    void deploy(ClusterPlan plan) {
        ImportsFrom from =
                Objects.requireNonNullElse(imports, login.given() ? ImportsFrom.WORKSPACE : ImportsFrom.HISTORY);
        try (Liftplan liftplan = from == ImportsFrom.HISTORY
                ? openHistory(
                        false,
                        "Clusters that were already pushed get no import blocks, unless you add --imports workspace.")
                : withoutStore()) {
            liftplan.guard().input(file);
            List<Deployed> pushed = switch (from) {
                case HISTORY -> null;
                case WORKSPACE -> liftplan.deployments().deployed(plan, login.resolve(liftplan));
                case NONE -> List.of();
            };
            print(liftplan.deployments().terraform(plan, folder, pushed, overwrite));
        } catch (EditedFiles edited) {
            throw new Refusal(edited.getMessage() + " Choose another --out, or add --overwrite.", edited);
        }
    }

    private void print(TerraformExport export) {
        Terminal terminal = terminal();
        export.warnings().forEach(terminal::warn);
        terminal.result(() -> DatabricksJson.export(folder, export), () -> {
            terminal.line("Wrote " + folder + ":");
            export.environments().forEach(environment -> terminal.line("  " + environment));
            export.imports()
                    .forEach(known -> terminal.line(
                            "\"" + known.name() + "\" is imported from " + known.host() + ", as " + known.id() + "."));
            terminal.line("Read its README.md first: terraform apply starts billing.");
        });
    }
}
