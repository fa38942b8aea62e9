package org.liftplan.core.service;

/** Writes reports. */
public final class Reports {
    final Liftplan liftplan;

    Reports(Liftplan liftplan) {
        this.liftplan = liftplan;
    }
}
