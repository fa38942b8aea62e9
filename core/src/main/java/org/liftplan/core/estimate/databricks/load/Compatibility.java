package org.liftplan.core.estimate.databricks.load;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.liftplan.core.databricks.plan.AccessModes;
import org.liftplan.core.databricks.plan.BundledOffers;
import org.liftplan.core.databricks.plan.PlannedCluster;
import org.liftplan.core.databricks.plan.RuntimeOffer;
import org.liftplan.core.support.Notice;
import org.liftplan.core.support.Words;
import org.liftplan.core.workload.yarn.SparkAttempt;

/**
 * Notices of what would not run on Databricks as it is. The cost of the work concerned is in doubt, and stakes are shares
 * of the memory-hours of the applications that are given.
 */
public final class Compatibility {
    private static final int NAMED = 3;
    private static final Pattern MAJOR_MINOR = Pattern.compile("(\\d{1,3})\\.(\\d{1,3})");

    private Compatibility() {}

    /** The major and minor version in a text such as "version 2.12.18", as 2012; 0 where there is none. */
    public static int release(String version) {
        Matcher found = MAJOR_MINOR.matcher(version);
        return found.find() ? Integer.parseInt(found.group(1)) * 1000 + Integer.parseInt(found.group(2)) : 0;
    }

    /** How many applications ran on each {@link #release}, by their event logs. */
    public static SortedMap<Integer, Long> releases(
            List<ApplicationLoad> loads, Function<SparkAttempt, String> version) {
        SortedMap<Integer, Long> counts = new TreeMap<>();
        loads.stream()
                .flatMap(load -> load.application().lastSpark().stream())
                .collect(Collectors.groupingBy(version, Collectors.counting()))
                .forEach((text, count) -> counts.merge(release(text), count, Long::sum));
        counts.remove(0);
        return counts;
    }

    public static String name(int release) {
        return release / 1000 + "." + release % 1000;
    }

    public static List<Notice> versions(List<ApplicationLoad> loads, PlannedCluster cluster) {
        Optional<RuntimeOffer> known = BundledOffers.runtime(cluster);
        String key = Objects.requireNonNullElse(
                cluster.software().runtime(), known.map(RuntimeOffer::key).orElse(""));
        String runtime = cluster.software().runtime() == null ? "The latest runtime, " + key + "," : "Runtime " + key;
        int scala = release(new RuntimeOffer(key, "").scalaVersion().orElse(""));
        int spark = release(known.flatMap(RuntimeOffer::sparkVersion).orElse(""));
        SortedMap<Integer, Long> sparks = releases(loads, SparkAttempt::sparkVersion);
        List<Notice> notices = new ArrayList<>();
        SortedMap<Integer, Long> scalas = releases(loads, SparkAttempt::scalaVersion);
        String hasScala = runtime + " has Scala " + name(scala);
        for (Others ran : others(loads, SparkAttempt::scalaVersion, theirs -> scala != 0 && theirs != scala, "Scala")) {
            notices.add(ran.notice(
                    "scala-differs", hasScala, "Jars will not load until they are rebuilt for " + name(scala) + "."));
        }
        for (Others ran : others(loads, SparkAttempt::sparkVersion, theirs -> theirs / 1000 < spark / 1000, "Spark")) {
            String advice =
                    "A new major version removes APIs and changes SQL's behaviour, so expect to change the code.";
            notices.add(ran.notice("spark-newer", runtime + " has Spark " + name(spark), advice));
        }
        for (Others ran : others(loads, SparkAttempt::sparkVersion, theirs -> spark != 0 && theirs > spark, "Spark")) {
            String advice = "They may use what it lacks; choose a newer runtime.";
            notices.add(ran.notice("spark-older", runtime + " has only Spark " + name(spark), advice));
        }
        if (spark == 0 && !sparks.isEmpty()) {
            notices.add(Notice.of(
                    "spark-unknown",
                    Notice.UNMEASURED,
                    "Liftplan does not know the Spark version of " + (key.isEmpty() ? "this runtime" : key)
                            + ". Check it against the applications' Spark " + name(sparks.lastKey()) + "."));
        }
        if (scalas.isEmpty()
                && scala > release("2.12")
                && loads.stream().anyMatch(load -> ApplicationLoad.isSpark(load.application()))) {
            String why =
                    ", which breaks jars built for 2.12 or older. No event log tells which the applications use, so check theirs.";
            notices.add(Notice.of("scala-unknown", Notice.UNMEASURED, hasScala + why));
        }
        return notices;
    }

    /** What stands between a cluster's access mode and its work. */
    public static List<Notice> access(List<ApplicationLoad> loads, PlannedCluster cluster) {
        if (AccessModes.lacksUser(cluster)) {
            return List.of(Notice.of(
                    "user-needed",
                    Notice.UNMEASURED,
                    AccessModes.whyUserIsNeeded(cluster) + " A push or an export asks for it."));
        }
        return Stream.of(DedicatedNeed.values())
                .filter(need ->
                        AccessModes.ofNew(cluster) == PlannedCluster.AccessMode.STANDARD && need.countIn(loads) > 0)
                .map(need -> Notice.of(
                        "dedicated-mode-needed",
                        Notice.UNMEASURED,
                        "Its work uses " + need.title()
                                + ", which standard access mode lacks. Dedicate the cluster to a user or group."))
                .toList();
    }

    /** A notice for each kind of work that is not Spark, with its largest jobs by name, and one for work on GPUs. */
    public static List<Notice> porting(List<ApplicationLoad> loads) {
        Map<String, List<ApplicationLoad>> byType = loads.stream()
                .filter(load -> !ApplicationLoad.isSpark(load.application()))
                .collect(Collectors.groupingBy(load -> load.application().type(), TreeMap::new, Collectors.toList()));
        List<Notice> notices = new ArrayList<>();
        byType.forEach((type, group) -> {
            String which = Words.count(group.size(), (type + " application").strip()) + " (" + jobs(group) + "). ";
            String text = type.isEmpty()
                    ? "The files do not tell the type of " + which + "Any that is not Spark needs porting."
                    : "Needs porting to Spark: " + which
                            + "The price assumes the same resources and time afterwards, and leaves the work of porting out.";
            notices.add(Notice.of(type.isEmpty() ? "type-unknown" : "needs-porting", stake(group, loads), text));
        });
        long onGpus = DedicatedNeed.GPUS.countIn(loads);
        if (onGpus > 0) {
            notices.add(Notice.of(
                    "gpus-not-sized",
                    Notice.IN_DOUBT,
                    "Clusters are sized by cores and memory alone, but " + Words.count(onGpus, "application")
                            + " held GPUs. Check that the nodes have enough of them."));
        }
        return notices;
    }

    private static String jobs(List<ApplicationLoad> loads) {
        Map<String, Double> sizes = loads.stream()
                .collect(Collectors.groupingBy(
                        ApplicationLoad::job, TreeMap::new, Collectors.summingDouble(ApplicationLoad::mibSeconds)));
        return sizes.entrySet().stream()
                        .sorted(Map.Entry.<String, Double>comparingByValue().reversed())
                        .limit(NAMED)
                        .map(Map.Entry::getKey)
                        .collect(Collectors.joining(", "))
                + (sizes.size() > NAMED ? " and " + Words.count(sizes.size() - NAMED, "more job") : "");
    }

    /** Some of the applications, as a clause such as "3 applications ran on Scala 2.11". */
    private record Others(String clause, double stake) {
        Notice notice(String code, String runtimeHas, String advice) {
            return Notice.of(code, stake, runtimeHas + ", but " + clause + ". " + advice);
        }
    }

    private static List<Others> others(
            List<ApplicationLoad> loads, Function<SparkAttempt, String> version, IntPredicate differs, String product) {
        List<Integer> releases =
                releases(loads, version).keySet().stream().filter(differs::test).toList();
        if (releases.isEmpty()) {
            return List.of();
        }
        List<ApplicationLoad> theirs = loads.stream()
                .filter(load -> load.application()
                        .lastSpark()
                        .map(version)
                        .filter(text -> releases.contains(release(text)))
                        .isPresent())
                .toList();
        return List.of(new Others(
                Words.count(theirs.size(), "application") + " ran on " + product + " "
                        + releases.stream().map(Compatibility::name).collect(Collectors.joining(" or ")),
                stake(theirs, loads)));
    }

    private static double stake(List<ApplicationLoad> some, List<ApplicationLoad> all) {
        return Notice.IN_DOUBT
                * some.stream().mapToDouble(ApplicationLoad::mibSeconds).sum()
                / all.stream().mapToDouble(ApplicationLoad::mibSeconds).sum();
    }
}
