package org.liftplan.core.queues.doctor;

import java.util.List;
import java.util.stream.Stream;
import org.liftplan.core.queues.config.AllocationFile;
import org.liftplan.core.queues.config.QueueSetting;
import org.liftplan.core.queues.scheduler.QueueCase;

/**
 * A case with some changes made, yet to be simulated.
 *
 * @param steps what was done, as phrases for a title
 */
record Remedy(QueueCase setup, List<SettingChange> changes, List<String> steps) {
    static Remedy none(QueueCase setup) {
        return new Remedy(setup, List.of(), List.of());
    }

    /** Sets it in the queue itself. */
    Remedy set(String step, String queue, QueueSetting setting, String value) {
        AllocationFile file = setup.allocations();
        SettingChange change = SettingChange.own(file, queue, setting, value);
        return change.now().equals(value)
                ? this
                : with(step, setup.withAllocations(file.with(queue, setting, value)), List.of(change));
    }

    /** Sets it where the queue has it from. */
    Remedy setInherited(String step, String queue, QueueSetting setting, String value) {
        return set(step, setup.allocations().sourceOf(queue, setting), setting, value);
    }

    Remedy setInSite(String step, String name, String byDefault, String value) {
        return with(
                step,
                setup.withSite(setup.site().with(name, value)),
                List.of(SettingChange.ofSite(setup.site(), name, byDefault, value)));
    }

    Remedy with(String step, QueueCase changed, List<SettingChange> made) {
        return new Remedy(
                changed,
                Stream.concat(changes.stream(), made.stream()).distinct().toList(),
                Stream.concat(steps.stream(), Stream.of(step)).distinct().toList());
    }

    String title() {
        int last = steps.size() - 1;
        String all = last == 0 ? steps.get(0) : String.join(", ", steps.subList(0, last)) + " and " + steps.get(last);
        return Character.toUpperCase(all.charAt(0)) + all.substring(1);
    }

    boolean keepsWeights() {
        return changes.stream()
                .map(SettingChange::name)
                .noneMatch(name -> name.equals("weight") || name.equals("minResources"));
    }
}
