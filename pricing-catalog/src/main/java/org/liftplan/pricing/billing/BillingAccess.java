package org.liftplan.pricing.billing;

import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.liftplan.pricing.CatalogFault;

/** Where the Cloud Billing Catalog is, the key to it, and how long to wait for it. No message repeats the key or the URL. */
public record BillingAccess(URI endpoint, String key, Duration timeout, Duration firstPause) {
    public static final String GOOGLE = "https://cloudbilling.googleapis.com";

    private static final Pattern LOOPBACK =
            Pattern.compile("localhost|127(\\.\\d{1,3}){3}|\\[::1]", Pattern.CASE_INSENSITIVE);

    public BillingAccess {
        key = key.strip();
        if (!key.matches("[!-~]{1,500}")) {
            throw new CatalogFault(
                    "That is not an API key: a key is one word of letters, digits and signs. Copy it again from Google's console.");
        }
    }

    /** Checks the endpoint and the key. The timeout is for each page. */
    public static BillingAccess of(String endpoint, String key, Duration timeout) {
        return new BillingAccess(checked(endpoint.strip()), key, timeout, Duration.ofMillis(500));
    }

    @Override
    public String toString() {
        return host();
    }

    String host() {
        return withoutKey(endpoint.getAuthority());
    }

    /** Removes the API key from a text, since a server may quote the request in its answer. */
    String withoutKey(String text) {
        return text.replace(key, "[key]").replace(URLEncoder.encode(key, StandardCharsets.UTF_8), "[key]");
    }

    /** The proxy that HTTPS_PROXY and NO_PROXY ask for, which Java does not read. Empty leaves the choice to Java and the system. */
    Optional<Proxy> proxy(Map<String, String> environment) {
        String host = endpoint.getHost().toLowerCase(Locale.ROOT);
        boolean exempt = Arrays.stream(variable(environment, "no_proxy")
                        .toLowerCase(Locale.ROOT)
                        .split("[,\\s]+", -1))
                .map(name -> name.replaceFirst("^\\*?\\.", ""))
                .anyMatch(name -> name.equals("*") || host.equals(name) || host.endsWith("." + name));
        if (exempt || LOOPBACK.matcher(host).matches()) {
            return Optional.of(Proxy.NO_PROXY);
        }
        String address = variable(environment, "https_proxy");
        if (address.isEmpty() || System.getProperty("https.proxyHost") != null) {
            return Optional.empty();
        }
        URI proxy = parse(address.contains("://") ? address : "http://" + address)
                .orElseThrow(
                        () -> new CatalogFault("HTTPS_PROXY is not a proxy's address. Write it as http://HOST:PORT."));
        return Optional.of(new Proxy(
                proxy.getScheme().startsWith("socks") ? Proxy.Type.SOCKS : Proxy.Type.HTTP,
                InetSocketAddress.createUnresolved(proxy.getHost(), proxy.getPort() < 0 ? 80 : proxy.getPort())));
    }

    private static String variable(Map<String, String> environment, String name) {
        return environment
                .getOrDefault(name, environment.getOrDefault(name.toUpperCase(Locale.ROOT), ""))
                .strip();
    }

    static URI checked(String endpoint) {
        URI uri = parse(endpoint.replaceFirst("/+$", ""))
                .filter(url -> List.of("http", "https").contains(url.getScheme())
                        && url.getRawQuery() == null
                        && url.getRawFragment() == null
                        && url.getRawUserInfo() == null)
                .orElseThrow(() -> new CatalogFault(
                        "The endpoint must be a URL such as " + GOOGLE + ", with no key or password in it."));
        if (uri.getScheme().equals("http") && !LOOPBACK.matcher(uri.getHost()).matches()) {
            throw new CatalogFault("Over http the key would cross the network unprotected. Use an https endpoint.");
        }
        return uri;
    }

    private static Optional<URI> parse(String url) {
        try {
            return Optional.of(new URI(url))
                    .filter(uri -> uri.getScheme() != null && uri.getHost() != null && uri.getPort() <= 0xFFFF);
        } catch (URISyntaxException e) {
            return Optional.empty();
        }
    }
}
