package org.liftplan.app;

import java.net.URISyntaxException;
import java.nio.file.Path;

/** The exports and scenarios that core's tests use too. */
public final class TestFiles {
    /** Nine days of a real Slurm 22.05 cluster. Its totals are known from the accounting database. */
    public static final Path LAB = file("slurm/recommended.txt");

    private TestFiles() {}

    public static Path file(String name) {
        try {
            return Path.of(TestFiles.class.getResource("/" + name).toURI());
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }
}
