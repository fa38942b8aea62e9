package org.liftplan.pricing.billing;

import com.google.api.client.http.javanet.NetHttpTransport;
import com.google.api.gax.core.NoCredentialsProvider;
import com.google.cloud.billing.v1.CloudCatalogClient;
import com.google.cloud.billing.v1.CloudCatalogSettings;
import com.google.cloud.billing.v1.ListSkusRequest;
import com.google.cloud.billing.v1.ListSkusResponse;
import com.google.cloud.billing.v1.Sku;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.SocketException;
import java.net.URL;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.liftplan.pricing.CatalogFault;

/** Fetches every page of SKUs with Google's client. Nothing but a refresh loads this class, or the client. */
record SkuFetcher(BillingAccess access, CloudCatalogClient client, PriceRefresh.Watcher watcher, Fetched fetched) {
    private static final int PAGE_SIZE = 5000;
    /** About what the four services list. It only paces the progress bar. */
    private static final double USUAL_SKUS = 35_000;

    private static final long GLANCE_MILLIS = 100;

    /** @param unreadable a sentence for each SKU that is not in the API's form */
    record Fetched(List<ListedSku> skus, List<String> unreadable) {}

    static Fetched fetch(BillingAccess access, PriceRefresh.Watcher watcher) {
        try (CloudCatalogClient client = CloudCatalogClient.create(settings(access))) {
            var fetcher = new SkuFetcher(access, client, watcher, new Fetched(new ArrayList<>(), new ArrayList<>()));
            for (BillingService service : BillingService.values()) {
                fetcher.fetch(service);
            }
            return fetcher.fetched;
        } catch (IOException e) {
            throw new CatalogFault(FetchFailure.of(e, access).message());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
    }

    /** Left to itself, the client would look for credentials in files and at cloud metadata addresses. */
    private static CloudCatalogSettings settings(BillingAccess access) throws IOException {
        Optional<Proxy> proxy = access.proxy(System.getenv());
        NetHttpTransport transport = new NetHttpTransport.Builder()
                .setConnectionFactory(url -> connect(access, url, proxy))
                .build();
        CloudCatalogSettings.Builder settings = CloudCatalogSettings.newHttpJsonBuilder()
                .setCredentialsProvider(NoCredentialsProvider.create())
                .setApiKey(access.key())
                .setEndpoint(access.endpoint().toString())
                .setTransportChannelProvider(CloudCatalogSettings.defaultHttpJsonTransportProviderBuilder()
                        .setHttpTransport(transport)
                        .setInterceptorProvider(() -> List.of(new ListSkusRepairs()))
                        .build());
        // The client's own limit is the later one, so that a timeout always reads the same.
        settings.listSkusSettings()
                .setSimpleTimeoutNoRetriesDuration(access.timeout().plusSeconds(1));
        return settings.build();
    }

    private static HttpURLConnection connect(BillingAccess access, URL url, Optional<Proxy> proxy) throws IOException {
        if (!url.getHost().equalsIgnoreCase(access.endpoint().getHost())
                || !url.getProtocol().equals(access.endpoint().getScheme())) {
            throw new SocketException("it redirects elsewhere, and the key is sent to no other host");
        }
        return (HttpURLConnection) (proxy.isPresent() ? url.openConnection(proxy.get()) : url.openConnection());
    }

    private void fetch(BillingService service) throws InterruptedException {
        Set<String> tokens = new HashSet<>();
        String token = "";
        do {
            if (!tokens.add(token)) {
                throw new CatalogFault(
                        access.host() + " sends the same page of " + service.label + " again and again. Try later.");
            }
            ListSkusResponse page = page(
                    "Fetching " + service.label,
                    ListSkusRequest.newBuilder()
                            .setParent("services/" + service.id)
                            .setPageSize(PAGE_SIZE)
                            .setPageToken(token)
                            .build());
            Instant now = Instant.now();
            for (Sku sku : page.getSkusList()) {
                if (sku.getName().equals(ListSkusRepairs.UNREADABLE)) {
                    fetched.unreadable().add(sku.getSkuId() + " was left out: it is not in the API's form.");
                } else {
                    fetched.skus().add(ListedSku.of(service, sku, now));
                }
            }
            token = page.getNextPageToken();
        } while (!token.isEmpty());
    }

    private ListSkusResponse page(String stage, ListSkusRequest request) throws InterruptedException {
        for (int attempt = 1; ; attempt++) {
            advance(stage);
            Future<ListSkusResponse> call = client.listSkusCallable().futureCall(request);
            try {
                await(stage, call, access.timeout());
                return call.get(0, TimeUnit.SECONDS);
            } catch (ExecutionException | TimeoutException e) {
                FetchFailure failure = FetchFailure.of(e, access);
                if (attempt >= failure.attempts()) {
                    throw new CatalogFault(failure.message());
                }
                Duration backoff = access.firstPause().multipliedBy(1L << (attempt - 1));
                await(
                        "Waiting to try again",
                        new CompletableFuture<>(),
                        Collections.max(List.of(backoff, failure.askedPause())));
            } finally {
                call.cancel(false);
            }
        }
    }

    /** Waits until a call ends or the time is up, and gives the watcher many chances to cancel. */
    private void await(String stage, Future<?> call, Duration time) throws InterruptedException {
        long start = System.nanoTime();
        while (!call.isDone() && System.nanoTime() - start < time.toNanos()) {
            advance(stage);
            try {
                call.get(Math.min(GLANCE_MILLIS, time.toMillis()), TimeUnit.MILLISECONDS);
            } catch (ExecutionException | TimeoutException e) {
                // The caller reads the outcome.
            }
        }
    }

    private void advance(String stage) {
        watcher.advance(stage, 0.9 * Math.min(1, fetched.skus().size() / USUAL_SKUS));
    }
}
