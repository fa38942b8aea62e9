package org.liftplan.core.estimate.placement;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.liftplan.core.estimate.mapping.Vm;

/** Numbers the distinct VMs of one estimate. Those with the same name are the same. */
final class VmKinds {
    final List<Vm> all = new ArrayList<>();

    private final Map<String, Integer> byName = new HashMap<>();
    private final IdentityHashMap<Vm, Integer> asked = new IdentityHashMap<>();

    int indexOf(Vm vm) {
        return asked.computeIfAbsent(
                vm,
                unused -> byName.computeIfAbsent(vm.name(), name -> {
                    all.add(vm);
                    return all.size() - 1;
                }));
    }
}
