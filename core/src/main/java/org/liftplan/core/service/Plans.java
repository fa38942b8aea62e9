package org.liftplan.core.service;

/** Databricks cluster plans: their files, and those that are stored. */
public final class Plans {
    final Liftplan liftplan;

    Plans(Liftplan liftplan) {
        this.liftplan = liftplan;
    }
}
