package org.liftplan.core.ingest.site;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.liftplan.core.scenario.Scenario.Cpu;

/** What lscpu printed on one machine. */
final class Lscpu {
    private static final Pattern LINE = Pattern.compile("([A-Za-z][\\w ()/-]{0,40}):\\s++(.{0,100})");
    private static final String FIRST = "Architecture";
    private static final String MODEL = "Model name";
    private static final String THREADS = "Thread(s) per core";
    private static final String HYPERVISOR = "Hypervisor vendor";
    private static final Set<String> READ = Set.of(FIRST, MODEL, THREADS, HYPERVISOR);

    private final Map<String, String> values = new HashMap<>();

    /** Whether a line has the form "Name: value". */
    static boolean isLine(String line) {
        return LINE.matcher(line).lookingAt();
    }

    /** Takes a line, unless it is one that this machine has had, and so is another machine's. */
    boolean read(String line) {
        Matcher named = LINE.matcher(line);
        if (!named.lookingAt() || !READ.contains(named.group(1))) {
            return true;
        }
        boolean starts = named.group(1).equals(FIRST) && !values.isEmpty();
        return !starts && values.putIfAbsent(named.group(1), named.group(2)) == null;
    }

    boolean isEmpty() {
        return !values.containsKey(MODEL) && !values.containsKey(THREADS);
    }

    String model() {
        return values.getOrDefault(MODEL, "");
    }

    /** A virtual machine shows the threads that its host chooses to, so it tells nothing. */
    Optional<Cpu> cpuKind() {
        int threads = Node.number(values.get(THREADS));
        return threads == 0 || values.containsKey(HYPERVISOR)
                ? Optional.empty()
                : Optional.of(threads == 1 ? Cpu.CORE : Cpu.THREAD);
    }
}
