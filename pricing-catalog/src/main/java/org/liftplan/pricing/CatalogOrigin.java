package org.liftplan.pricing;

import java.util.Locale;

/** How a catalog came to this machine. The names are stored. */
public enum CatalogOrigin {
    BUNDLED,
    REFRESHED,
    IMPORTED;

    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }
}
