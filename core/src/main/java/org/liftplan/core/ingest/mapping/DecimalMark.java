package org.liftplan.core.ingest.mapping;

/** What comes before the fraction in a file's numbers. The other sign groups thousands. */
public enum DecimalMark {
    AUTOMATIC("As the values say"),
    POINT("Point (1,234.5)"),
    COMMA("Comma (1.234,5)");

    private final String label;

    DecimalMark(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }
}
