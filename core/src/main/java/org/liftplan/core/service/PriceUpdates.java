package org.liftplan.core.service;

/** Brings in new price catalogs. */
public final class PriceUpdates {
    final Liftplan liftplan;

    PriceUpdates(Liftplan liftplan) {
        this.liftplan = liftplan;
    }
}
