package org.liftplan.pricing;

import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * How fast one of Google's machine families is in benchmarks, with every thread busy. Speeds do not change with prices, so
 * they are bundled apart from the catalogs.
 *
 * @param perVcpu where one N2 vCPU on Cascade Lake is 1
 * @param perCore where one N2 core on Cascade Lake is 1
 */
public record FamilySpeed(double perVcpu, double perCore) {
    private static final Map<String, FamilySpeed> BUNDLED = read();

    /** Empty for a family that no benchmark covers. */
    public static Optional<FamilySpeed> of(String family) {
        return Optional.ofNullable(BUNDLED.get(family));
    }

    private static Map<String, FamilySpeed> read() {
        return CatalogFile.parse(CatalogFile.resource("speeds/family-speeds.csv"))
                .collect(Collectors.toMap(
                        row -> row.getField("family"),
                        row -> new FamilySpeed(
                                Double.parseDouble(row.getField("per_vcpu")),
                                Double.parseDouble(row.getField("per_core")))));
    }
}
