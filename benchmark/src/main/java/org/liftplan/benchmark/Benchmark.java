package org.liftplan.benchmark;

import java.nio.file.Path;
import java.util.List;

/** Runs the parts that are named, or all, from the project's root, and prints a table for each. */
public final class Benchmark {
    private Benchmark() {}

    public static void main(String[] args) throws Exception {
        Bench bench = new Bench(Path.of("benchmark", "target", "work"));
        for (String part : args.length == 0 ? List.of("speed", "scale", "window", "yarn") : List.of(args)) {
            switch (part) {
                case "speed" -> Speed.run(bench);
                case "scale" -> Scale.run(bench);
                case "window" -> WindowStalls.run(bench);
                case "yarn" -> YarnLogs.run(bench);
                default ->
                    throw new IllegalArgumentException("The parts are speed, scale, window and yarn, not " + part);
            }
        }
    }
}
