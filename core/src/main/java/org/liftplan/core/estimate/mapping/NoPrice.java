package org.liftplan.core.estimate.mapping;

/** Why a run has no price, and what would give it one. */
public record NoPrice(String reason, String remedy) {}
