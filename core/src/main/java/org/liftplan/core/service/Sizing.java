package org.liftplan.core.service;

/** Proposes and prices Databricks clusters for a history. */
public final class Sizing {
    final Liftplan liftplan;

    Sizing(Liftplan liftplan) {
        this.liftplan = liftplan;
    }
}
