package org.liftplan.core.slurm;

import static org.liftplan.core.settings.SettingsText.group;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.liftplan.core.estimate.Estimate;
import org.liftplan.core.estimate.charges.StorageCharges;
import org.liftplan.core.scenario.Keys;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.settings.BadSetting;
import org.liftplan.core.support.Words;

/** The scenario's shared storage and backups as modules: one for each instance or bucket that was priced. */
final class SharedStorage {
    private static final String FILESTORE = "filestore-";
    private static final String LUSTRE = "managed-lustre-";
    private static final int MOST_INSTANCES = 100;

    private final Estimate estimate;
    private final Modules modules;
    private final List<String> mounted = new ArrayList<>();
    private int fileSystems;
    private int buckets;
    private boolean peered;

    private SharedStorage(Estimate estimate, Modules modules) {
        this.estimate = estimate;
        this.modules = modules;
    }

    /** Returns the ids of the modules that the cluster mounts. */
    static List<String> add(Estimate estimate, Modules modules) {
        SharedStorage storage = new SharedStorage(estimate, modules);
        all(estimate.scenario()).filter(entry -> hasModule(entry.product())).forEach(storage::add);
        return storage.mounted;
    }

    /** Every entry that holds something, and then the backups. */
    static Stream<Scenario.Storage> all(Scenario scenario) {
        return Stream.concat(
                        scenario.givenStorage().stream(),
                        scenario.givenStorage().stream().flatMap(storage -> storage.copies().stream()))
                .filter(storage -> storage.gib() > 0 || storage.minimumGib() > 0);
    }

    static boolean hasModule(String product) {
        return product.matches("gcs-.*|" + FILESTORE + ".*|" + LUSTRE + "\\d+");
    }

    private void add(Scenario.Storage storage) {
        String product = Names.fromCatalog(storage.product());
        if (storage.isBucket()) {
            bucket(product);
            return;
        }
        List<Long> instances = StorageCharges.instancesGib(estimate.catalog(), storage);
        if (instances.size() > MOST_INSTANCES) {
            throw new BadSetting(
                    Keys.STORAGE.path(),
                    "The data needs " + Words.count(instances.size(), "instance") + " of " + product
                            + ", and a blueprint is written with at most " + MOST_INSTANCES
                            + ". Choose a product with larger instances.");
        }
        for (long gib : instances) {
            String id = fileSystems++ == 0 ? "home" : "data" + (fileSystems - 1);
            mounted.add(product.startsWith(FILESTORE) ? filestore(id, product, gib) : lustre(id, product, gib));
        }
    }

    private String filestore(String id, String product, long gib) {
        return modules.add(
                id,
                "modules/file-system/filestore",
                List.of(Modules.NETWORK),
                group(
                        "filestore_tier",
                        upper(product.substring(FILESTORE.length())),
                        "size_gb",
                        gib,
                        "local_mount",
                        "/" + id));
    }

    private String lustre(String id, String product, long gib) {
        if (!peered) {
            modules.add("peering", "modules/network/private-service-access", List.of(Modules.NETWORK), group());
            peered = true;
        }
        return modules.add(
                id,
                "modules/file-system/managed-lustre",
                List.of(Modules.NETWORK, "peering"),
                group(
                        "name",
                        "$(vars.deployment_name)-" + id,
                        "remote_mount",
                        id,
                        "local_mount",
                        "/" + id,
                        "size_gib",
                        gib,
                        "per_unit_storage_throughput",
                        Integer.parseInt(product.substring(LUSTRE.length()))));
    }

    /** A colder class charges for every read, so it is not mounted. Soft delete would bill deleted data for a week more. */
    private void bucket(String product) {
        String id = "bucket" + ++buckets;
        modules.add(
                id,
                "modules/file-system/cloud-storage-bucket",
                List.of(),
                group(
                        "name_prefix",
                        id,
                        "random_suffix",
                        true,
                        "storage_class",
                        upper(product.substring("gcs-".length())),
                        "soft_delete_retention_duration",
                        0,
                        "local_mount",
                        "/" + id,
                        "mount_options",
                        "defaults,_netdev,implicit_dirs,allow_other,dir_mode=777,file_mode=666"));
        if (product.equals("gcs-standard")) {
            mounted.add(id);
        }
    }

    private static String upper(String words) {
        return words.replace('-', '_').toUpperCase(Locale.ROOT);
    }
}
