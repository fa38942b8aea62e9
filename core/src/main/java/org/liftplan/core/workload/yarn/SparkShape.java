package org.liftplan.core.workload.yarn;

import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What a Spark application asks YARN for, before YARN rounds it up.
 *
 * @param master the application master, which in cluster mode is the driver
 * @param driverHeapMib wherever the driver runs
 * @param executors as asked for; null under dynamic allocation
 */
public record SparkShape(
        boolean clusterMode,
        Request master,
        long driverHeapMib,
        Request executor,
        @Nullable Integer executors) {
    private static final int LEAST_OVERHEAD_MIB = 384;
    private static final double OVERHEAD_FACTOR = 0.1;
    private static final Pattern SIZE = Pattern.compile("(\\d{1,15})\\s*([kmgt]?)(b?)");
    private static final double MIB = 1 << 20;

    /**
     * One container's request.
     *
     * @param otherMib off-heap and PySpark memory
     */
    public record Request(long heapMib, long overheadMib, long otherMib, int cores) {
        /** A heap with Spark's default overhead. */
        public static Request ofHeap(long heapMib, int cores) {
            return new Request(heapMib, Math.max(LEAST_OVERHEAD_MIB, (long) (heapMib * OVERHEAD_FACTOR)), 0, cores);
        }

        public long memoryMib() {
            return heapMib + overheadMib + otherMib;
        }
    }

    static SparkShape of(SparkAttempt attempt) {
        Settings settings = new Settings(attempt.settings());
        // Only cluster mode numbers its attempts, and old versions do not record the deploy mode.
        boolean cluster = settings.text("spark.submit.deployMode")
                .map("cluster"::equals)
                .orElseGet(() -> attempt.attempt() > 0
                        || settings.text("spark.master").orElse("").equals("yarn-cluster"));
        // Spark's default heap was 512 MiB before 1.5, the oldest version that is read.
        long driverHeap = settings.mib("spark.driver.memory").orElse(1024L);
        String role = cluster ? "driver" : "yarn.am";
        long masterHeap =
                cluster ? driverHeap : settings.mib("spark.yarn.am.memory").orElse(512L);
        Request master = settings.request(
                role, masterHeap, 0, settings.whole("spark." + role + ".cores").orElse(1));
        long offHeap = settings.isOn("spark.memory.offHeap.enabled")
                ? settings.size("spark.memory.offHeap.size", 1).orElse(0L)
                : 0;
        long python = settings.isOn("spark.yarn.isPython")
                ? settings.mib("spark.executor.pyspark.memory").orElse(0L)
                : 0;
        int cores = attempt.executors().stream()
                .map(SparkAttempt.Executor::cores)
                .max(Integer::compare)
                .or(() -> settings.whole("spark.executor.cores"))
                .orElse(1);
        long heap = settings.mib("spark.executor.memory").orElse(1024L);
        Integer count = settings.isOn("spark.dynamicAllocation.enabled")
                ? null
                : settings.whole("spark.executor.instances").orElse(2);
        return new SparkShape(
                cluster, master, driverHeap, settings.request("executor", heap, offHeap + python, cores), count);
    }

    private record Settings(Map<String, String> values) {
        Optional<String> text(String key) {
            return Optional.ofNullable(values.get(key))
                    .map(value -> value.strip().toLowerCase(Locale.ROOT));
        }

        boolean isOn(String key) {
            return text(key).orElse("").equals("true");
        }

        Optional<Integer> whole(String key) {
            return text(key).filter(value -> value.matches("\\d{1,9}")).map(Integer::valueOf);
        }

        Optional<Long> mib(String key) {
            return size(key, MIB);
        }

        /** In MiB, where a number without a unit counts {@code plainBytes} each. */
        Optional<Long> size(String key, double plainBytes) {
            return text(key).map(SIZE::matcher).filter(Matcher::matches).map(size -> {
                double unit = size.group(2).isEmpty()
                        ? (size.group(3).isEmpty() ? plainBytes : 1)
                        : Math.pow(1024, "kmgt".indexOf(size.group(2)) + 1);
                return (long) (Long.parseLong(size.group(1)) * unit / MIB);
            });
        }

        Request request(String role, long heapMib, long otherMib, int cores) {
            double factor = text("spark." + role + ".memoryOverheadFactor")
                    .filter(value -> value.matches("\\d*\\.?\\d+"))
                    .map(Double::valueOf)
                    .orElse(OVERHEAD_FACTOR);
            long least = mib("spark." + role + ".minMemoryOverhead").orElse((long) LEAST_OVERHEAD_MIB);
            long overhead = mib("spark." + role + ".memoryOverhead")
                    .or(() -> mib("spark.yarn." + role + ".memoryOverhead"))
                    .orElse(Math.max(least, (long) (heapMib * factor)));
            return new Request(heapMib, overhead, otherMib, cores);
        }
    }
}
