package org.liftplan.core.deploy.push;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.task.Refusal;

/** A workspace's address and the secret for it. The two always come from the same place, and the secret never prints. */
public final class WorkspaceLogin {
    private final String host;
    private final @Nullable String clientId;
    private final String secret;

    private WorkspaceLogin(String host, @Nullable String clientId, String secret) {
        this.host = resolve(host);
        this.clientId = clientId;
        this.secret = secret.strip();
        if (!this.secret.matches("\\p{Graph}+")) {
            throw new Refusal("The " + (clientId == null ? "token" : "client secret")
                    + " is empty, or holds a space or an odd character. Copy it again.");
        }
    }

    public static WorkspaceLogin token(String host, String token) {
        return new WorkspaceLogin(host, null, token);
    }

    /** An OAuth service principal. */
    public static WorkspaceLogin servicePrincipal(String host, String clientId, String secret) {
        if (clientId.isBlank()) {
            throw new Refusal("A service principal needs its client ID.");
        }
        return new WorkspaceLogin(host, clientId.strip(), secret);
    }

    /** Scheme, host and port alone, as they will be called. */
    public String host() {
        return host;
    }

    /** An address as typed or pasted, cut down to what is called. */
    public static String resolve(String typed) {
        String address = typed.strip();
        String advice = "Give the workspace's address, such as https://1234567890.7.gcp.databricks.com.";
        URI uri;
        try {
            uri = new URI((address.contains("://") ? address : "https://" + address).replaceFirst("[?#].*", ""));
        } catch (URISyntaxException e) {
            // The text is not repeated, since a token may have been pasted in the wrong place.
            throw new Refusal(advice);
        }
        if (uri.getHost() == null
                || uri.getUserInfo() != null
                || uri.getPort() > 65_535
                || !uri.getScheme().matches("(?i)https?")) {
            throw new Refusal(advice);
        }
        String host = (uri.getScheme() + "://" + uri.getHost()).toLowerCase(Locale.ROOT)
                + (uri.getPort() < 0 ? "" : ":" + uri.getPort());
        if (host.startsWith("http://") && !isLocal(host)) {
            throw new Refusal("With http:// your secret would cross the network unencrypted. Use https://.");
        }
        return host;
    }

    static boolean isLocal(String host) {
        return host.matches("https?://(localhost|127(\\.\\d{1,3}){3}|\\[::1])(:\\d+)?");
    }

    @Nullable
    String clientId() {
        return clientId;
    }

    String secret() {
        return secret;
    }

    @Override
    public String toString() {
        return host;
    }
}
