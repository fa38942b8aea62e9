package org.liftplan.pricing;

/** A Google Cloud region, such as {@code us-central1} in Iowa. */
public record Region(String id, String location) {}
