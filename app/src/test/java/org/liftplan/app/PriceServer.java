package org.liftplan.app;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;

/** A Cloud Billing Catalog on 127.0.0.1 with made-up prices for N2 in us-central1, a SKU to a page. */
public final class PriceServer implements AutoCloseable {
    public static final String KEY = "dummy-key-4711";

    private static final String PAGE = """
        {"skus": [{"skuId": "%s", "description": "N2 Instance %1$s running in Americas", "serviceRegions": ["us-central1"],
          "category": {"usageType": "OnDemand"},
          "pricingInfo": [{"pricingExpression": {"usageUnit": "%s", "tieredRates": [{"unitPrice": {"units": "0", "nanos": %d}}]}}]}],
         "nextPageToken": "%s"}""";

    private final HttpServer server = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
    private volatile double vcpuUsd = 0.05;
    private volatile double gibUsd = 0.02;
    private volatile boolean failing;

    public PriceServer() throws IOException {
        server.createContext("/v1/services/", this::serve);
        server.start();
    }

    public String endpoint() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    public void charge(double vcpu, double gib) {
        vcpuUsd = vcpu;
        gibUsd = gib;
    }

    public void failAfterComputeEngine() {
        failing = true;
    }

    @Override
    public void close() {
        server.stop(0);
    }

    private void serve(HttpExchange exchange) throws IOException {
        String url = exchange.getRequestURI().toString();
        if (!KEY.equals(exchange.getRequestHeaders().getFirst("x-goog-api-key"))) {
            answer(exchange, 400, "{\"error\": {\"code\": 400, \"message\": \"API key not valid.\"}}");
        } else if (!url.contains("6F81-5844-456A")) {
            answer(exchange, failing ? 403 : 200, "{}");
        } else if (url.contains("pageToken=second")) {
            answer(exchange, 200, PAGE.formatted("Ram", "GiBy.h", Math.round(gibUsd * 1e9), ""));
        } else {
            answer(exchange, 200, PAGE.formatted("Core", "h", Math.round(vcpuUsd * 1e9), "second"));
        }
    }

    private static void answer(HttpExchange exchange, int status, String json) throws IOException {
        byte[] body = json.getBytes(StandardCharsets.UTF_8);
        exchange.sendResponseHeaders(status, body.length);
        exchange.getResponseBody().write(body);
        exchange.close();
    }
}
