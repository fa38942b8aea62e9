package org.liftplan.core.workload.yarn;

/**
 * One container, as YARN booked it. A value that the files do not tell is {@link Application#UNKNOWN}.
 *
 * @param number within its attempt. A restarted ResourceManager counts from 1 again, so the bits from 32 up hold its epoch.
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
        boolean preempted) {

    /** Whether both its allocation and its release were seen. */
    public boolean isPaired() {
        return startMillis != Application.UNKNOWN && endMillis >= startMillis;
    }

    Container filledFrom(Container other) {
        Container sized = memoryMib == Application.UNKNOWN ? other : this;
        return new Container(
                attempt,
                number,
                startMillis == Application.UNKNOWN ? other.startMillis : startMillis,
                endMillis == Application.UNKNOWN ? other.endMillis : endMillis,
                sized.memoryMib,
                sized.vcores,
                master || other.master,
                preempted || other.preempted);
    }

    Container asWorker() {
        return new Container(attempt, number, startMillis, endMillis, memoryMib, vcores, false, preempted);
    }
}
