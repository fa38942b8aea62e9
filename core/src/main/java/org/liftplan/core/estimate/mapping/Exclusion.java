package org.liftplan.core.estimate.mapping;

import org.liftplan.core.scenario.Keys;

/** Why a run may not have a machine that fits it. */
public enum Exclusion {
    BANNED("it is banned"),
    NOT_GIVEN("it is not among the machine types that were given by hand"),
    OTHER_FAMILY_PINNED("another family is pinned"),
    NOT_CHOSEN("it is not in the set of machine types that costs least for all runs together");

    private final String reason;

    Exclusion(String reason) {
        this.reason = reason;
    }

    /** A clause about the machine, such as "it is banned". */
    public String reason() {
        return reason;
    }

    /** For runs that are left with no machine at all. The chosen set holds every run, so it is never the cause. */
    NoPrice noPrice() {
        return switch (this) {
            case BANNED -> new NoPrice("Only a banned machine could hold it.", "Lift the ban.", Keys.BANNED);
            case OTHER_FAMILY_PINNED ->
                new NoPrice(
                        "The pinned families have no machine for it that can be bought this way.",
                        "Unpin them, or buy on demand.",
                        Keys.PINNED);
            case NOT_GIVEN, NOT_CHOSEN ->
                new NoPrice(
                        "None of the given machine types can take it.",
                        "Add a type that holds it, or let Liftplan choose the types.",
                        Keys.TYPES);
        };
    }
}
