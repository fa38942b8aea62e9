package org.liftplan.app.cli.databricks;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;
import org.liftplan.app.cli.kit.Subcommand;
import org.liftplan.core.databricks.plan.ClusterPlan;
import org.liftplan.core.databricks.plan.PlanEdits;
import org.liftplan.core.databricks.plan.UserNeeded;
import org.liftplan.core.service.Liftplan;
import org.liftplan.core.service.Plans;
import org.liftplan.core.task.Refusal;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A command that deploys a plan. It can use the history of pushes, but must also work beside the window, which holds the store. */
abstract class DeployCommand extends Subcommand {
    @Parameters(paramLabel = "PLAN", description = "A cluster plan, in YAML or JSON.")
    Path file = Path.of("");

    @Mixin
    LoginOptions login = new LoginOptions();

    @Option(
            names = "--single-user",
            paramLabel = "CLUSTER=NAME",
            description = "Dedicate this cluster to a user or group, as singleUser does in a plan.")
    private Map<String, String> users = new LinkedHashMap<>();

    abstract void deploy(ClusterPlan plan);

    @Override
    public void run() {
        try {
            deploy(PlanEdits.dedicated(Plans.read(file), users));
        } catch (UserNeeded needed) {
            String options = needed.clusters().stream()
                    .map(name -> "--single-user '" + name.replace("'", "'\\''") + "=NAME'")
                    .collect(Collectors.joining(" "));
            throw new Refusal(needed.getMessage() + " Set singleUser in the plan, or add " + options + ".", needed);
        }
    }

    /**
     * Opens the data folder that was named; or the usual one, if it is free.
     *
     * @param make whether to make the usual one if there is none
     * @param loss what the user goes without if it cannot be opened
     */
    final Liftplan openHistory(boolean make, String loss) {
        if (namesDataFolder()) {
            return openStore();
        }
        if (!make && !Files.isDirectory(dataFolder())) {
            return withoutStore();
        }
        try {
            return openStore();
        } catch (Refusal busy) {
            terminal().warn(loss + " " + busy.getMessage());
            return withoutStore();
        }
    }
}
