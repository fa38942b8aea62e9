package org.liftplan.pricing.billing;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.liftplan.pricing.Catalog;
import org.liftplan.pricing.MachineType;
import org.liftplan.pricing.PurchaseModel;
import org.liftplan.pricing.Rate;
import org.liftplan.pricing.RatePath;
import org.liftplan.pricing.Unit;

/** Finds the SKU that gives each rate, and its price in the catalog's units. */
final class SkuMapper {
    private static final BigDecimal GB_PER_GIB = new BigDecimal("1.073741824");
    private static final int DECIMALS = 12;
    private static final String DATAPROC = "Licensing Fee for Google Cloud Dataproc (CPU cost)";

    /** M1 and M2 have two sets of SKUs in Singapore, worded alike. The bundled prices did not come from these. */
    private static final Set<String> PASSED_OVER = Set.of(
            "1F3C-AD92-C1E7", "71A5-A7E8-C37C", "768B-2116-67EA", "79D9-7C0D-4C27", "B428-ABC6-FFED", "D92B-7B2B-F4CB");

    private final Catalog known;
    private final SkuPlaces places;
    private final Set<String> regions = new HashSet<>(SkuMeaning.EVERYWHERE);
    private final Set<String> families = new HashSet<>(Set.of(MachineSkus.M2_PREMIUM));
    private final Set<String> localSsds = new HashSet<>();

    private final SortedMap<String, List<Claim>> claims = new TreeMap<>();
    private final SortedSet<String> unknownFamilies = new TreeSet<>();
    private final SortedSet<String> unknownGpus = new TreeSet<>();
    private final SortedSet<String> unknownRegions = new TreeSet<>();
    private final SortedSet<String> oddSkus = new TreeSet<>();

    /** A SKU that could give a rate in one region. Several may compete for the same rate. */
    record Claim(ListedSku sku, SkuMeaning meaning, String region, BigDecimal unitsPerListed) {
        String id() {
            return meaning.idIn(region);
        }

        BigDecimal usd() {
            return sku.paidPrice()
                    .orElse(BigDecimal.ZERO)
                    .multiply(unitsPerListed)
                    .setScale(DECIMALS, RoundingMode.HALF_UP);
        }

        /** One rate, or for the network one for each tier. */
        List<Rate> rates(LocalDate day) {
            if (!meaning.kind().equals("network")) {
                return List.of(new Rate(id(), usd().doubleValue(), meaning.unit(), day));
            }
            List<Rate> rates = new ArrayList<>();
            sku.tiers().forEach((start, usd) -> {
                String tier = RatePath.TIER
                        + BigDecimal.valueOf(start).stripTrailingZeros().toPlainString();
                rates.add(new Rate(id() + "/" + tier, usd.doubleValue(), meaning.unit(), day));
            });
            return rates;
        }
    }

    /** @param known gives the regions and machines, and the last known prices */
    SkuMapper(Catalog known, List<ListedSku> skus) {
        this.known = known;
        this.places = new SkuPlaces(known.lineup());
        known.lineup().regions().forEach(region -> regions.add(region.id()));
        for (MachineType machine : known.lineup().machines()) {
            families.add(machine.rateFamily());
            localSsds.add(machine.localSsdProduct());
        }
        skus.forEach(sku -> meanings(sku).stream().filter(this::isKnown).forEach(meaning -> claim(sku, meaning)));
        claims.values().stream().filter(rivals -> rivals.size() > 1).forEach(this::rank);
    }

    List<Claim> winners() {
        return claims.values().stream().map(rivals -> rivals.get(0)).toList();
    }

    /** The new rates, by their id without a tier. */
    Map<String, List<Rate>> rates(LocalDate day) {
        Map<String, List<Rate>> rates = new LinkedHashMap<>();
        for (Claim claim : winners()) {
            String product = claim.meaning().product();
            if (!product.equals(MachineSkus.M2_PREMIUM)) {
                rates.put(claim.id(), claim.rates(day));
            }
            if (product.equals("m1")) {
                m2(claim, day).ifPresent(rate -> rates.put(rate.id(), List.of(rate)));
            }
        }
        return rates;
    }

    RefreshFindings findings(List<String> unreadable) {
        return new RefreshFindings(
                List.copyOf(unknownFamilies),
                List.copyOf(unknownGpus),
                List.copyOf(unknownRegions),
                Stream.concat(unreadable.stream(), oddSkus.stream()).toList());
    }

    /** Derives an M2 rate: M1's, plus a premium that no commitment lowers. M2 is not sold as Spot. */
    private Optional<Rate> m2(Claim m1, LocalDate day) {
        String rest = m1.meaning().rest();
        String part = rest.substring(0, rest.indexOf('/'));
        List<Claim> premium = claims.get(
                String.join("/", "vm", m1.region(), MachineSkus.M2_PREMIUM, part, PurchaseModel.ON_DEMAND.key()));
        return premium == null || rest.endsWith(PurchaseModel.SPOT.key())
                ? Optional.empty()
                : Optional.of(new Rate(
                        String.join("/", "vm", m1.region(), "m2", rest),
                        m1.usd().add(premium.get(0).usd()).doubleValue(),
                        m1.meaning().unit(),
                        day));
    }

    private List<SkuMeaning> meanings(ListedSku sku) {
        if (sku.description().equalsIgnoreCase(DATAPROC)) {
            return List.of(new SkuMeaning("dataproc", "fee", "vcpu", Unit.VCPU_HOUR, SkuMeaning.EVERYWHERE, ""));
        }
        return StorageSkus.read(sku)
                .or(() -> sku.service() == BillingService.COMPUTE_ENGINE ? MachineSkus.read(sku) : Optional.empty())
                .map(List::of)
                .orElseGet(() -> NetworkSkus.read(sku, places));
    }

    private boolean isKnown(SkuMeaning meaning) {
        String product = meaning.product();
        if (meaning.kind().equals("vm") && !families.contains(product)) {
            unknownFamilies.add(product);
            return false;
        }
        if (meaning.kind().equals("gpu") && !MachineSkus.knowsGpu(product)) {
            unknownGpus.add(product);
            return false;
        }
        return !product.startsWith("local-ssd") || localSsds.contains(product);
    }

    private void claim(ListedSku sku, SkuMeaning meaning) {
        boolean free = meaning.product().equals("intra-zone") && !sku.tiers().isEmpty();
        if (sku.paidPrice().isEmpty() && !free) {
            return;
        }
        Optional<String> fault = fault(sku, meaning);
        if (fault.isPresent()) {
            oddSkus.add(sku.id() + " (" + sku.description() + ") was left out: " + fault.get() + ".");
            return;
        }
        for (String region : meaning.regions()) {
            if (regions.contains(region)) {
                Claim claim =
                        new Claim(sku, meaning, region, sku.unit().startsWith("GBy") ? GB_PER_GIB : BigDecimal.ONE);
                claims.computeIfAbsent(claim.id(), id -> new ArrayList<>()).add(claim);
            } else if (meaning.kind().equals("vm")) {
                unknownRegions.add(region);
            }
        }
    }

    private static Optional<String> fault(ListedSku sku, SkuMeaning meaning) {
        List<String> units = switch (meaning.unit()) {
            case GIB_HOUR -> List.of("GiBy.h", "GBy.h");
            case GIB_MONTH -> List.of("GiBy.mo", "GBy.mo");
            case GIB -> List.of("GiBy");
            case IOPS_MONTH, MIBPS_MONTH, INSTANCE_MONTH -> List.of("mo");
            case OPERATION -> List.of("count");
            default -> List.of("h");
        };
        if (!units.contains(sku.unit())) {
            return Optional.of("it is priced per \"" + sku.unit() + "\", not per "
                    + meaning.unit().label());
        }
        if (sku.tiers().values().stream().anyMatch(usd -> usd.signum() < 0)) {
            return Optional.of("its price is negative");
        }
        if (sku.tiers().firstKey() < 0 || !Double.isFinite(sku.tiers().lastKey())) {
            return Optional.of("a tier starts at no possible amount");
        }
        return sku.inUsd() ? Optional.empty() : Optional.of("its price is not in US dollars");
    }

    /** Puts first the SKU that uses the region's present name, or failing that the one nearest to the last known price. */
    private void rank(List<Claim> rivals) {
        Comparator<Claim> byWording = Comparator.comparing(
                        (Claim claim) -> !places.names(claim.meaning().place(), claim.region()))
                .thenComparing(claim -> PASSED_OVER.contains(claim.sku().id()));
        double last = known.rate(rivals.get(0).id()).map(Rate::usd).orElse(0.0);
        rivals.sort(byWording
                .thenComparingDouble(claim -> Math.abs(claim.usd().doubleValue() - last))
                .thenComparing(claim -> claim.sku().id()));
        Claim first = rivals.get(0);
        rivals.stream()
                .filter(rival -> byWording.compare(first, rival) == 0
                        && !rival.sku().tiers().equals(first.sku().tiers()))
                .forEach(rival ->
                        oddSkus.add(rival.sku().id() + " (" + rival.sku().description() + ") was left out: "
                                + first.sku().id() + " gives the same rate another price."));
    }
}
