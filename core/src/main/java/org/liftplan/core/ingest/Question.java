package org.liftplan.core.ingest;

import org.liftplan.core.task.Refusal;

/** The refusal of a file that can be read in two ways, until the user says which is right. */
public final class Question extends Refusal {
    public Question(String message) {
        super(message);
    }
}
