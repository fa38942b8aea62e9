package org.liftplan.core.settings;

/** The part of the window's form in which a setting stands. Reports list the sections in this order. */
public enum Section {
    /** What describes the file, and is no assumption. Neither forms nor reports list it. */
    FILE("The file"),
    HISTORY("History"),
    PURCHASE("Prices and discounts"),
    OWN_PRICES("Prices and discounts"),
    DISCOUNTS("Prices and discounts"),
    MACHINES("Machines"),
    PLACEMENT("Placement"),
    DATABRICKS("Databricks"),
    DATA("Data and other costs"),
    OTHER_COSTS("Data and other costs"),
    ON_PREMISES("On premises"),
    HYBRID("On premises");

    private final String topic;

    Section(String topic) {
        this.topic = topic;
    }

    /** Its heading in a report, which small sections share. */
    public String topic() {
        return topic;
    }
}
