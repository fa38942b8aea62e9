package org.liftplan.core.report;

import org.liftplan.core.settings.Section;

/** One assumption behind an estimate, in words. */
public record Assumption(String topic, String name, String value, Origin origin) {

    /** The topic of the costs of staying, which a report takes from one scenario for all. */
    public static final String ON_PREMISES = Section.ON_PREMISES.topic();

    /** Where a value came from. A default counts as given only where it answers a question of the range. */
    public enum Origin {
        MEASURED("Measured"),
        GIVEN("Given"),
        DEFAULT("Default");

        private final String label;

        Origin(String label) {
            this.label = label;
        }

        public String label() {
            return label;
        }
    }
}
