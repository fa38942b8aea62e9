package org.liftplan.pricing.billing;

import com.google.api.client.http.HttpResponseException;
import com.google.gson.JsonParser;
import java.net.SocketException;
import java.net.SocketTimeoutException;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import javax.net.ssl.SSLException;

/**
 * Why a page did not arrive, in words for the user. The client's own exceptions go no further, as they quote the request.
 *
 * @param attempts how often a page is worth asking for, when it fails in this way
 * @param askedPause what the server said to wait, or zero
 */
record FetchFailure(String message, int attempts, Duration askedPause) {
    private static final int WHEN_BUSY = 6;
    private static final int WHEN_UNREACHABLE = 3;
    private static final int LONGEST_PAUSE_SECONDS = 60;
    private static final int LONGEST_QUOTE = 300;

    static FetchFailure of(Throwable failure, BillingAccess access) {
        List<Throwable> causes =
                Stream.iterate(failure, Objects::nonNull, Throwable::getCause).toList();
        Throwable root = causes.get(causes.size() - 1);
        for (Throwable cause : causes) {
            if (cause instanceof HttpResponseException answer) {
                return answered(answer, access);
            }
            if (cause instanceof SSLException) {
                return new FetchFailure(
                        "No secure connection to " + access.host()
                                + " could be made. If a proxy inspects your traffic, add its certificate to Java's trust store.",
                        1,
                        Duration.ZERO);
            }
        }
        if (root instanceof TimeoutException || root instanceof SocketTimeoutException) {
            return new FetchFailure(
                    access.host() + " did not answer within " + access.timeout().toSeconds()
                            + " s. Check the network and the proxy, or try later.",
                    2,
                    Duration.ZERO);
        }
        boolean unreachable = root instanceof SocketException
                || root instanceof UnknownHostException
                || String.valueOf(root.getMessage()).contains("proxy");
        String reason = root instanceof UnknownHostException ? "no such host" : String.valueOf(root.getMessage());
        String message = unreachable
                ? access.host() + " cannot be reached (" + quote(reason, access)
                        + "). Check the network and the proxy, or import a catalog from a machine that is online."
                : "The answer of " + access.host()
                        + " was cut short, or is not a list of SKUs. Check the endpoint and the proxy, or try later.";
        return new FetchFailure(message, WHEN_UNREACHABLE, Duration.ZERO);
    }

    private static FetchFailure answered(HttpResponseException answer, BillingAccess access) {
        int status = answer.getStatusCode();
        String body = Objects.requireNonNullElse(answer.getContent(), "");
        String said = access.host() + " answered " + status
                + messageIn(body).map(text -> " (" + quote(text, access) + ")").orElse("") + ". ";
        if (status == 429 || status >= 500) {
            String wait = String.valueOf(answer.getHeaders().getRetryAfter());
            long seconds = wait.matches("\\d{1,9}") ? Math.min(LONGEST_PAUSE_SECONDS, Long.parseLong(wait)) : 0;
            String why = status == 429
                    ? "The project's quota of calls is used up. Try again in a minute."
                    : "The service is failing. Try again later.";
            return new FetchFailure(said + why, WHEN_BUSY, Duration.ofSeconds(seconds));
        }
        String remedy;
        if (status == 401 || (status == 400 && (body.contains("API_KEY") || body.contains("API key")))) {
            remedy = "The API key was refused. Copy it again from APIs & Services > Credentials in Google's console.";
        } else if (status == 403) {
            remedy =
                    "Enable the Cloud Billing API in the key's project, and check that the API key's restrictions allow it.";
        } else {
            remedy = "Check the endpoint and the proxy.";
        }
        return new FetchFailure(said + remedy, 1, Duration.ZERO);
    }

    private static Optional<String> messageIn(String body) {
        try {
            return Optional.of(JsonParser.parseString(body)
                    .getAsJsonObject()
                    .getAsJsonObject("error")
                    .get("message")
                    .getAsString());
        } catch (RuntimeException notGooglesError) {
            return Optional.empty();
        }
    }

    private static String quote(String text, BillingAccess access) {
        String safe = access.withoutKey(text).replaceAll("\\s+", " ").strip().replaceFirst("\\.$", "");
        return safe.length() > LONGEST_QUOTE ? safe.substring(0, LONGEST_QUOTE) + "..." : safe;
    }
}
