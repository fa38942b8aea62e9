package org.liftplan.benchmark;

import java.nio.file.Path;
import java.util.List;

/** Runs the parts that are named, or all, from the project's root, and prints a table for each. */
public final class Benchmark {
    private static final List<String> PARTS =
            List.of("speed", "shapes", "schedulers", "growth", "scale", "window", "screens", "yarn");

    private Benchmark() {}

    public static void main(String[] args) throws Exception {
        if (args.length > 0 && args[0].equals("fixes")) {
            FixesOnHadoop.run(List.of(args).subList(1, args.length), Path.of("benchmark", "target", "fixes"));
            return;
        }
        Bench bench = new Bench(Path.of("benchmark", "target", "work"));
        for (String part : args.length == 0 ? PARTS : List.of(args)) {
            switch (part) {
                case "speed" -> Speed.run(bench);
                case "shapes" -> Shapes.run(bench);
                case "schedulers" -> Schedulers.run(bench);
                case "growth" -> Growth.run(bench);
                case "scale" -> Scale.run(bench);
                case "window" -> WindowStalls.run(bench);
                case "screens" -> Screens.run(bench);
                case "yarn" -> YarnLogs.run(bench);
                default ->
                    throw new IllegalArgumentException("The parts are " + String.join(", ", PARTS) + ", not " + part);
            }
        }
    }
}
