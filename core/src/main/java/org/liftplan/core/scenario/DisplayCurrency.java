package org.liftplan.core.scenario;

/** The currency in which people read amounts, at the user's own rate. Prices and JSON stay in US dollars. */
public record DisplayCurrency(String code, double perUsd) {
    public static final DisplayCurrency USD = new DisplayCurrency("USD", 1);
}
