package org.liftplan.core.service;

/** Fair shares, the simulator and the diagnosis of YARN queues. */
public final class Queues {
    final Liftplan liftplan;

    Queues(Liftplan liftplan) {
        this.liftplan = liftplan;
    }
}
