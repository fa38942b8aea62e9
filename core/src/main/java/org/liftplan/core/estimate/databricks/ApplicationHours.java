package org.liftplan.core.estimate.databricks;

import java.util.List;
import org.liftplan.core.estimate.charges.Charge;
import org.liftplan.core.estimate.databricks.load.ApplicationLoad;

/** One application's part of its cluster's hours, start-up and idle time included. */
record ApplicationHours(ApplicationLoad load, String cluster, Quote quote, double driver, double workers) {
    double dbuUsd() {
        return driver * quote.driver().fee().usd()
                + workers * quote.worker().fee().usd();
    }

    double vmUsd() {
        return driver * quote.driver().googleUsd() + workers * quote.worker().googleUsd();
    }

    List<Charge> charges(double scale) {
        return quote.charges(cluster, driver * scale, workers * scale);
    }
}
