package org.liftplan.core.task;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tells what lies behind a failure, however deep libraries have wrapped it. */
public final class Causes {
    private static final int DEEPEST = 50;
    private static final Pattern NO_ROOM =
            Pattern.compile("(?i)no space left|not enough space|quota exceeded|file too large");

    private Causes() {}

    /** The failure itself, then each of its causes. */
    public static Stream<Throwable> of(Throwable failure) {
        return Stream.iterate(failure, Objects::nonNull, Throwable::getCause).limit(DEEPEST);
    }

    /** Java has no type for this, so the system's own words must tell. */
    public static boolean isDiskFull(Throwable failure) {
        return of(failure)
                .filter(IOException.class::isInstance)
                .map(cause -> cause instanceof FileSystemException system ? system.getReason() : cause.getMessage())
                .anyMatch(reason -> reason != null && NO_ROOM.matcher(reason).find());
    }

    public static boolean isOutOfMemory(Throwable failure) {
        return of(failure).anyMatch(OutOfMemoryError.class::isInstance);
    }
}
