package org.liftplan.pricing;

/** Prices that could not be fetched or read. The message is for the user, and names the cause and the remedy. */
public final class CatalogFault extends RuntimeException {
    public CatalogFault(String message) {
        super(message);
    }
}
