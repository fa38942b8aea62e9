package org.liftplan.core.scenario;

/**
 * The generation of a site's processors, with the speed of one core against Cascade Lake. Each speed is the median of the
 * HEPScore23 results that HEPiX listed on 2026-08-20 for servers with both threads of each core busy.
 */
public enum Processor {
    /** Priced as {@link #MILAN}. */
    UNKNOWN("Not known", 1.49),
    /** Every machine of Google's is as fast as the site's. */
    EQUAL("As fast as every Google machine", Double.NaN),
    SANDY_BRIDGE("Intel Sandy Bridge (Xeon E5)", 0.68),
    IVY_BRIDGE("Intel Ivy Bridge (Xeon E5 v2)", 0.71),
    HASWELL("Intel Haswell (Xeon E5 v3)", 0.91),
    BROADWELL("Intel Broadwell (Xeon E5 v4)", 1.01),
    SKYLAKE("Intel Skylake (Xeon x1xx)", 1.02),
    CASCADE_LAKE("Intel Cascade Lake (Xeon x2xx)", 1.0),
    ICE_LAKE("Intel Ice Lake (Xeon x3xx)", 1.44),
    SAPPHIRE_RAPIDS("Intel Sapphire Rapids (Xeon x4xx)", 1.46),
    EMERALD_RAPIDS("Intel Emerald Rapids (Xeon x5xx)", 1.43),
    /** HEPiX lists no such server, so this is assumed to equal Google's C4 on the same processor. */
    GRANITE_RAPIDS("Intel Granite Rapids (Xeon 6)", 1.88),
    NAPLES("AMD Naples (EPYC 7xx1)", 0.96),
    ROME("AMD Rome (EPYC 7xx2)", 1.35),
    MILAN("AMD Milan (EPYC 7xx3)", 1.49),
    GENOA("AMD Genoa (EPYC 9xx4)", 1.8),
    BERGAMO("AMD Bergamo (EPYC 97x4)", 1.33),
    TURIN("AMD Turin (EPYC 9xx5)", 1.97);

    private final String label;
    private final double speed;

    Processor(String label, double speed) {
        this.label = label;
        this.speed = speed;
    }

    public String label() {
        return label;
    }

    /** Not a number for {@link #EQUAL}, which is no processor. */
    public double speed() {
        return speed;
    }
}
