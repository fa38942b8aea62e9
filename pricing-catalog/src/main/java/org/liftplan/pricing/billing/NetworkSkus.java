package org.liftplan.pricing.billing;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.liftplan.pricing.Unit;

/** Reads the descriptions of the SKUs for traffic, addresses and Cloud NAT. */
final class NetworkSkus {
    private static final String ANY = "any";
    private static final Pattern BETWEEN_REGIONS =
            Pattern.compile("network inter region data transfer out from (.+) to (.+)");
    private static final Pattern PREMIUM = Pattern.compile("network internet data transfer out from (.+) to (.+)");
    private static final Pattern STANDARD = Pattern.compile("network standard data transfer out to internet from (.+)");
    private static final Pattern STATIC_IP = Pattern.compile("static ip charge(?: in (.+))?");
    private static final Pattern DOWNLOAD =
            Pattern.compile("download (apac|australia|china|worldwide)(?: destinations .*)?");
    private static final Map<String, SkuMeaning> GLOBAL = Map.of(
            "network inter zone data transfer out", global("inter-zone", ANY, Unit.GIB),
            "network intra zone data transfer out", global("intra-zone", ANY, Unit.GIB),
            "external ip charge on a standard vm", global("external-ip", ANY, Unit.HOUR),
            "external ip charge on a spot preemptible vm", global("external-ip-spot", ANY, Unit.HOUR),
            "networking cloud nat ip usage", global("nat-ip", ANY, Unit.HOUR),
            "networking cloud nat data processing", global("nat-data", ANY, Unit.GIB),
            "networking cloud nat gateway uptime", global("nat-gateway-per-vm", ANY, Unit.HOUR));

    private NetworkSkus() {}

    static List<SkuMeaning> read(ListedSku sku, SkuPlaces places) {
        String text = sku.description().toLowerCase(Locale.ROOT);
        Matcher between = BETWEEN_REGIONS.matcher(text);
        if (between.matches()) {
            // Only the words tell the direction. The SKU lists both ends, but of "Americas" often one region of the
            // three.
            List<String> sources = places.regionsOf(between.group(1));
            Function<String, List<String>> into =
                    to -> sources.stream().filter(from -> !from.equals(to)).toList();
            return places.regionsOf(between.group(2)).stream()
                    .map(to ->
                            new SkuMeaning("network", "inter-region", to, Unit.GIB, into.apply(to), between.group(1)))
                    .toList();
        }
        Matcher premium = PREMIUM.matcher(text);
        if (premium.matches()) {
            String destination =
                    premium.group(2).replaceAll("[^a-z]+", " ").strip().replace(' ', '-');
            // Only older regions have a SKU for all of APAC, and each of them has the three that divide it too.
            return destination.equals("apac")
                    ? List.of()
                    : regional(sku, "internet-premium", destination, Unit.GIB, premium.group(1));
        }
        Matcher standard = STANDARD.matcher(text);
        if (standard.matches()) {
            return regional(sku, "internet-standard", ANY, Unit.GIB, standard.group(1));
        }
        Matcher address = STATIC_IP.matcher(text);
        if (address.matches()) {
            return regional(sku, "static-ip-unused", ANY, Unit.HOUR, Objects.requireNonNullElse(address.group(1), ""));
        }
        Matcher download = DOWNLOAD.matcher(text);
        return download.matches()
                ? List.of(global("gcs-internet", download.group(1), Unit.GIB))
                : Stream.ofNullable(GLOBAL.get(text)).toList();
    }

    private static List<SkuMeaning> regional(
            ListedSku sku, String product, String destination, Unit unit, String place) {
        return List.of(new SkuMeaning("network", product, destination, unit, sku.regions(), place));
    }

    private static SkuMeaning global(String product, String destination, Unit unit) {
        return new SkuMeaning("network", product, destination, unit, SkuMeaning.EVERYWHERE, "");
    }
}
