package org.liftplan.core.ingest.slurm;

import org.liftplan.core.task.Refusal;

/** A file that holds no jobs. Among the files of a folder or an archive it is skipped; on its own it is refused. */
public final class NoHistory extends Refusal {
    private final String sentence;

    /** {@code reason} follows the file's name, as in "is empty." */
    public NoHistory(String file, String reason) {
        super(file + " " + reason + " " + ExportCommand.advice());
        sentence = file + " " + reason;
    }

    /** The message, without the export command. */
    public String sentence() {
        return sentence;
    }
}
