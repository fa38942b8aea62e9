package org.liftplan.core.estimate.databricks;

import java.time.LocalDate;
import java.util.List;
import org.liftplan.core.estimate.charges.Charge;

/** What one user's applications in one queue cost on a cluster in a day. */
public record DailyCharges(LocalDate day, String cluster, String user, String queue, List<Charge> charges) {}
