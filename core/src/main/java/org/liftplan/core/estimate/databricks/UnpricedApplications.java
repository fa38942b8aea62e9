package org.liftplan.core.estimate.databricks;

import java.util.List;
import org.liftplan.core.workload.yarn.Application;

/** Applications that have no price for one reason. */
public record UnpricedApplications(String reason, String remedy, List<Application> applications) {}
