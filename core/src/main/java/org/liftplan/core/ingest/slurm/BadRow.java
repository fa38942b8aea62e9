package org.liftplan.core.ingest.slurm;

import java.util.Objects;

/** Why a row cannot be used. It carries no stack trace, since a damaged file may raise it a million times. */
final class BadRow extends Exception {
    private static final int LONGEST_QUOTE = 60;

    BadRow(String reason) {
        super(reason, null, false, false);
    }

    static BadRow unreadable(Field field, Cell cell, String expected) {
        String text = cell.toString().replaceAll("\\p{Cntrl}", " ");
        String quote = text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text;
        return new BadRow(field.sacctName() + " is \"" + quote + "\", which is not " + expected + ".");
    }

    String reason() {
        return Objects.requireNonNull(getMessage());
    }
}
