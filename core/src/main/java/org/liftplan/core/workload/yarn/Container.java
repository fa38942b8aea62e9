package org.liftplan.core.workload.yarn;

/**
 * One container, as YARN booked it. A value that the files do not tell is {@link Application#UNKNOWN}.
 *
 * @param number within its attempt
 * @param preempted false also where the files cannot tell
 */
public record Container(
        int attempt,
        long number,
        long startMillis,
        long endMillis,
        int memoryMib,
        int vcores,
        boolean master,
        boolean preempted) {}
