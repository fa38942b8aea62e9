package org.liftplan.core.workload.yarn;

import java.util.Locale;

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

    /** How often the ResourceManager had restarted or failed over when it was allocated. */
    public long epoch() {
        return number >>> Integer.SIZE;
    }

    /** The end of its id, such as 01_000003, with the ResourceManager's epoch in front where the id has one. */
    public String shortId() {
        return (epoch() == 0 ? "" : String.format(Locale.ROOT, "e%02d_", epoch()))
                + String.format(Locale.ROOT, "%02d_%06d", attempt, number & 0xffff_ffffL);
    }

    Container shifted(long millis) {
        return new Container(
                attempt,
                number,
                LogShift.of(startMillis, millis),
                LogShift.of(endMillis, millis),
                memoryMib,
                vcores,
                master,
                preempted);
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
