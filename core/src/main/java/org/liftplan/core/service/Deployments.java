package org.liftplan.core.service;

/** Turns a cluster plan into Terraform, or pushes it to a workspace. */
public final class Deployments {
    final Liftplan liftplan;

    Deployments(Liftplan liftplan) {
        this.liftplan = liftplan;
    }
}
