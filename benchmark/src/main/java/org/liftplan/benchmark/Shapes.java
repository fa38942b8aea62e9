package org.liftplan.benchmark;

import java.nio.file.Files;
import java.nio.file.Path;

/** Inputs in other shapes than the sample's, each beside an ordinary or a smaller one. */
final class Shapes {
    private static final int RUNS = 3;

    private Shapes() {}

    static void run(Bench bench) throws Exception {
        Inputs inputs = new Inputs(bench);
        Bench.heading("Other shapes, as whole processes", "Times");
        Path accounts = stored(bench, "accounts", inputs.withAccounts(200_000, 5_000));
        double noRules = median(accounts, "optimize");
        Bench.row(
                "optimize on 200,000 jobs with 1,000 rules, against none",
                median(accounts, "optimize", "--scenario", inputs.rules(1_000)),
                noRules,
                3);
        Bench.row(
                "The same where each rule gives a speed of its own",
                median(accounts, "optimize", "--scenario", inputs.rulesOfSpeed(1_000)),
                noRules,
                3);
        Bench.row(
                "optimize on 20,000 jobs that differ in memory, against usual",
                median(stored(bench, "memory", inputs.withDistinctMemory(20_000)), "optimize"),
                median(stored(bench, "usual", bench.export(20_000)), "optimize"),
                2);
        Bench.row("queues diagnose on 900 queues, against 300", diagnose(inputs, 900), diagnose(inputs, 300), 4);
        Path day = inputs.applications(200_000, Inputs.APPLICATIONS_A_DAY);
        Path applications = stored(bench, "applications", inputs.applications(0, 200_000));
        Path empty = bench.file("store-empty");
        Bench.row(
                "A day of applications into 200,000, against an empty workload",
                Bench.median(RUNS, () -> Bench.importInto(bench.copyOf(applications), day)),
                Bench.median(RUNS, () -> Bench.importAfresh(empty, day)),
                1.5);

        Bench.heading("Memory and files", "MB");
        Bench.row("import of 20,000 jobs in one file", peakOfImport(empty, bench.export(20_000)));
        Bench.row("The same in 2,000 files", peakOfImport(empty, inputs.inFiles(20_000, 2_000)));
        Path csv = bench.file("report.csv");
        for (String grain : new String[] {"day all", "month all", "month none"}) {
            String[] parts = grain.split(" ", -1);
            double seconds = Bench.on(accounts, "report", "--out", csv, "--per", parts[0], "--tags", parts[1]);
            Bench.row(
                    "FOCUS for 5,000 accounts, --per " + parts[0] + " --tags " + parts[1],
                    new Bench.Cost(seconds, Files.size(csv) / 1e6));
        }
    }

    static Path stored(Bench bench, String name, Path export) throws Exception {
        Path store = bench.file("store-" + name);
        Bench.importAfresh(store, export);
        return store;
    }

    /** With Java's own choice of heap, as a user runs it. */
    private static Bench.Cost peakOfImport(Path store, Path export) throws Exception {
        Bench.remove(store);
        return Bench.measure("", "import", export, "--workload", Bench.WORKLOAD, "--db", store, "--timezone", "UTC");
    }

    private static double diagnose(Inputs inputs, int queues) throws Exception {
        Path file = inputs.queueCase(queues);
        Path empty = inputs.bench().file("store-none");
        return Bench.median(RUNS, () -> Bench.liftplan("queues", "diagnose", "--case", file, "--db", empty));
    }

    private static double median(Path store, Object... command) throws Exception {
        return Bench.median(RUNS, () -> Bench.on(store, command));
    }
}
