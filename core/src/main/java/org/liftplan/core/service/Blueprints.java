package org.liftplan.core.service;

import java.nio.file.Path;
import java.util.List;
import org.liftplan.core.estimate.Estimate;
import org.liftplan.core.slurm.SlurmExport;
import org.liftplan.core.support.EditedFiles;
import org.liftplan.core.support.ExportFolder;
import org.liftplan.core.support.Notice;
import org.liftplan.core.view.NumberStyle;

/** Exports what was priced for Slurm runs, as a Cluster Toolkit blueprint or as a Nextflow config. */
public final class Blueprints {
    private final FileGuard guard;

    Blueprints(FileGuard guard) {
        this.guard = guard;
    }

    /** Writes nothing. The notices are all that qualify the estimate's figure. */
    public SlurmExport prepare(Estimate estimate, List<Notice> notices, NumberStyle numbers) {
        return SlurmExport.of(estimate, notices, numbers);
    }

    /**
     * Returns a warning for each file that was kept as the user edited it.
     *
     * @throws EditedFiles unless {@code overwrite}, if a file must change that the user has edited
     */
    public List<String> write(SlurmExport export, Path folder, boolean overwrite) {
        return new ExportFolder(folder, ".liftplan-blueprint.json", guard::change)
                .write(export.files(), SlurmExport.FILE_NAMES, overwrite);
    }
}
