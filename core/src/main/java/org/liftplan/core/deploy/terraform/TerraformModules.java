package org.liftplan.core.deploy.terraform;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.liftplan.core.plan.PlannedCluster.Scaling;
import org.liftplan.core.task.Setting;

/** The three modules, which differ only in how they size a cluster. */
final class TerraformModules {
    private static final String SINGLE_NODE = """
              # Terraform reads the older form of a single node back unchanged, but it can be refused beside an access mode.
              num_workers    = 0
              kind           = var.data_security_mode == null ? null : "CLASSIC_PREVIEW"
              is_single_node = var.data_security_mode == null ? null : true

              spark_conf = merge(var.spark_conf, var.data_security_mode != null ? {} : {
                "spark.databricks.cluster.profile" = "singleNode"
                "spark.master"                     = "local[*]"
              })
              custom_tags = merge(var.custom_tags, var.data_security_mode != null ? {} : { ResourceClass = "SingleNode" })
            """;
    private static final String WITH_WORKERS = """
              driver_node_type_id = var.driver_node_type_id
              spark_conf          = var.spark_conf
              custom_tags         = var.custom_tags
            """;
    private static final String FIXED = WITH_WORKERS + "  num_workers         = var.num_workers\n";
    private static final String AUTOSCALE = WITH_WORKERS + """

              autoscale {
                min_workers = var.min_workers
                max_workers = var.max_workers
              }
            """;

    private TerraformModules() {}

    static Map<String, String> files() {
        Map<String, String> files = new TreeMap<>();
        for (Scaling pattern : Scaling.values()) {
            String sizing = switch (pattern) {
                case SINGLE_NODE -> SINGLE_NODE;
                case FIXED -> FIXED;
                case AUTOSCALE -> AUTOSCALE;
            };
            String own = pattern == Scaling.SINGLE_NODE ? "" : template(Setting.wordFor(pattern) + "-variables.tf");
            files.put(folder(pattern) + "/main.tf", template("main.tf.in").replace("@PATTERN@\n", sizing));
            files.put(folder(pattern) + "/variables.tf", template("variables.tf") + own);
            files.put(folder(pattern) + "/outputs.tf", template("outputs.tf"));
            files.put(folder(pattern) + "/versions.tf", template("versions.tf"));
        }
        return files;
    }

    static String folder(Scaling pattern) {
        return "modules/" + Setting.wordFor(pattern);
    }

    static String template(String name) {
        try (InputStream in = Objects.requireNonNull(TerraformModules.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8).replace("\r\n", "\n");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
