package org.liftplan.core.report.focus;

import org.apache.commons.text.CaseUtils;

/** The columns of the file, in order. Version 1.3 renamed the two providers' columns; both pairs are here. */
enum FocusColumn {
    BILLING_ACCOUNT_ID,
    BILLING_ACCOUNT_NAME,
    BILLING_CURRENCY,
    BILLING_PERIOD_START,
    BILLING_PERIOD_END,
    CHARGE_PERIOD_START,
    CHARGE_PERIOD_END,
    CHARGE_CATEGORY,
    CHARGE_CLASS,
    CHARGE_FREQUENCY,
    CHARGE_DESCRIPTION,
    BILLED_COST,
    EFFECTIVE_COST,
    LIST_COST,
    CONTRACTED_COST,
    PRICING_CATEGORY,
    PRICING_QUANTITY,
    PRICING_UNIT,
    LIST_UNIT_PRICE,
    CONTRACTED_UNIT_PRICE,
    CONSUMED_QUANTITY,
    CONSUMED_UNIT,
    COMMITMENT_DISCOUNT_ID,
    COMMITMENT_DISCOUNT_NAME,
    COMMITMENT_DISCOUNT_CATEGORY,
    COMMITMENT_DISCOUNT_TYPE,
    COMMITMENT_DISCOUNT_STATUS,
    COMMITMENT_DISCOUNT_QUANTITY,
    COMMITMENT_DISCOUNT_UNIT,
    SERVICE_CATEGORY,
    SERVICE_SUBCATEGORY,
    SERVICE_NAME,
    SKU_ID,
    SKU_PRICE_ID,
    REGION_ID,
    REGION_NAME,
    PROVIDER_NAME,
    PUBLISHER_NAME,
    SERVICE_PROVIDER_NAME,
    HOST_PROVIDER_NAME,
    INVOICE_ISSUER_NAME,
    INVOICE_ID,
    TAGS,
    RESOURCE_ID,
    X_IS_ESTIMATE,
    X_SCENARIO,
    X_LINE,
    X_PRICES_AS_OF,
    X_UNPRICED,
    X_CAVEATS;

    /** Such as {@code BilledCost} or {@code x_IsEstimate}. */
    String header() {
        return name().startsWith("X_")
                ? "x_" + CaseUtils.toCamelCase(name().substring(2), true, '_')
                : CaseUtils.toCamelCase(name(), true, '_');
    }
}
