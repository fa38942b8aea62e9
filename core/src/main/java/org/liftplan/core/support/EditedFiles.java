package org.liftplan.core.support;

import java.nio.file.Path;
import java.util.List;
import org.liftplan.core.task.Refusal;

/** The refusal of an export that would overwrite the user's own edits. Nothing has been written. */
public final class EditedFiles extends Refusal {

    EditedFiles(Path folder, List<String> paths) {
        super("Nothing was written, because these files in " + folder + " were edited, or were not made by Liftplan: "
                + String.join(", ", paths) + ".");
    }
}
