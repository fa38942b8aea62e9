package org.liftplan.pricing.billing;

import com.google.gson.Gson;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.NamedCsvRecord;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;

/** The Cloud Billing Catalog API as its reference describes it, on 127.0.0.1. */
final class FakeBilling implements AutoCloseable {
    static final String KEY = "dummy-key-0123";
    static final Map<String, String> FILES = Map.of(
            "6F81-5844-456A",
            "compute-engine",
            "95FF-2EF5-5EA1",
            "cloud-storage",
            "D97E-AB26-5D95",
            "filestore",
            "E505-1604-58F8",
            "networking");

    final List<String> requests = new CopyOnWriteArrayList<>();
    /** Answers that take the place of the true one, by the number of the request, from 1. */
    final Map<Integer, Answer> script = new ConcurrentHashMap<>();

    int pageSize = 5000;

    private final Map<String, List<String>> skus = new HashMap<>();
    private final HttpServer server;

    /** With status 0, the request is never answered. */
    record Answer(int status, String body, Map<String, String> headers) {
        static Answer ok(String body) {
            return new Answer(200, body, Map.of());
        }

        static Answer error(int status, String message) {
            return new Answer(
                    status, new Gson().toJson(Map.of("error", Map.of("code", status, "message", message))), Map.of());
        }
    }

    FakeBilling() throws IOException {
        FILES.values().forEach(file -> skus.put(file, new ArrayList<>()));
        server = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
        server.createContext("/v1/services/", this::serve);
        server.start();
    }

    static List<NamedCsvRecord> table(String file) throws IOException {
        try (InputStream in = new GZIPInputStream(FakeBilling.class.getResourceAsStream("/skus/" + file + ".csv.gz"))) {
            return CsvReader.builder().ofNamedCsvRecord(new String(in.readAllBytes(), StandardCharsets.UTF_8)).stream()
                    .toList();
        }
    }

    static String sku(String id, String description, String usageType, String unit, String regions, String tiers) {
        List<Object> rates = new ArrayList<>();
        for (String tier : tiers.isEmpty() ? new String[0] : tiers.split(" ")) {
            BigDecimal usd = new BigDecimal(tier.split(":")[1]);
            rates.add(Map.of(
                    "startUsageAmount",
                    Double.parseDouble(tier.split(":")[0]),
                    "unitPrice",
                    Map.of(
                            "currencyCode",
                            "USD",
                            "units",
                            usd.toBigInteger().toString(),
                            "nanos",
                            usd.remainder(BigDecimal.ONE).movePointRight(9).intValueExact())));
        }
        return new Gson()
                .toJson(Map.of(
                        "skuId",
                        id,
                        "description",
                        description,
                        "category",
                        Map.of("usageType", usageType),
                        "serviceRegions",
                        List.of(regions.split(" ")),
                        "aFieldOfTheFuture",
                        1,
                        "pricingInfo",
                        List.of(Map.of(
                                "effectiveTime",
                                "2026-04-29T07:00:00Z",
                                "pricingExpression",
                                Map.of("usageUnit", unit, "tieredRates", rates)))));
    }

    void add(String file, String sku) {
        skus.get(file).add(sku);
    }

    void addRealSkus() throws IOException {
        for (String file : FILES.values()) {
            table(file)
                    .forEach(row -> add(
                            file,
                            sku(
                                    row.getField("sku_id"),
                                    row.getField("description"),
                                    row.getField("usage_type"),
                                    row.getField("usage_unit"),
                                    row.getField("regions"),
                                    row.getField("tiers"))));
        }
    }

    String endpoint() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    BillingAccess access() {
        return access(KEY, Duration.ofMinutes(1));
    }

    BillingAccess access(String key, Duration timeout) {
        return new BillingAccess(BillingAccess.checked(endpoint()), key, timeout, Duration.ofMillis(1));
    }

    @Override
    public void close() {
        server.stop(0);
    }

    private void serve(HttpExchange exchange) throws IOException {
        requests.add(exchange.getRequestURI().toString());
        Answer answer = script.containsKey(requests.size()) ? script.get(requests.size()) : answer(exchange);
        if (answer.status() != 0) {
            byte[] body = answer.body().getBytes(StandardCharsets.UTF_8);
            answer.headers().forEach(exchange.getResponseHeaders()::add);
            exchange.sendResponseHeaders(answer.status(), body.length);
            exchange.getResponseBody().write(body);
            exchange.close();
        }
    }

    private Answer answer(HttpExchange exchange) {
        String query = exchange.getRequestURI().getQuery();
        if (!KEY.equals(exchange.getRequestHeaders().getFirst("x-goog-api-key"))) {
            return Answer.error(400, "API key not valid. Please pass a valid API key.");
        }
        if (query.contains("Time") || exchange.getRequestHeaders().containsKey("Authorization")) {
            return Answer.error(400, "No time range and no credentials are expected.");
        }
        List<String> all = skus.get(FILES.get(exchange.getRequestURI().getPath().split("/")[3]));
        Matcher token = Pattern.compile("pageToken=at\\+(\\d+)=").matcher(query);
        int from = token.find() ? Integer.parseInt(token.group(1)) : 0;
        int to = Math.min(all.size(), from + pageSize);
        return Answer.ok("{\"skus\":[" + String.join(",", all.subList(from, to)) + "],\"nextPageToken\":\""
                + (to < all.size() ? "at+" + to + "=" : "") + "\"}");
    }
}
