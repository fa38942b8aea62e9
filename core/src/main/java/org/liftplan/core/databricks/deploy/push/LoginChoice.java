package org.liftplan.core.databricks.deploy.push;

/**
 * How the user signs in to a workspace. It holds no secret, so it can be remembered.
 *
 * @param profile empty for the environment's login, or else the default profile's
 * @param keyring whether a secret that is typed is to be kept in the system's keyring
 */
public record LoginChoice(Method method, String profile, String host, String client, boolean keyring) {
    public enum Method {
        PROFILE,
        TOKEN,
        PRINCIPAL
    }

    /** Empty unless a service principal signs in. */
    public String clientId() {
        return method == Method.PRINCIPAL ? client : "";
    }
}
