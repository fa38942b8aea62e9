package org.liftplan.app.diagnostics;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import org.liftplan.core.task.Causes;
import org.liftplan.core.task.Refusal;

/**
 * An unexpected error, cut down to what is safe to share: types and stack frames. Messages are never read, since any of
 * them may quote a name, a path or a token.
 *
 * @param code the same for the same fault on any computer, so that it can be searched for
 */
public record Fault(String code, String trace) {
    private static final int MOST_CAUSES = 6;
    private static final int MOST_FRAMES = 40;
    private static final int OWN_FRAMES_IN_CODE = 2;

    public static Fault of(Throwable failure) {
        List<Throwable> causes = causes(failure);
        return new Fault(
                code(causes.get(causes.size() - 1)),
                causes.stream().map(Fault::trace).collect(Collectors.joining("Caused by ")));
    }

    /** False for what the user can mend or has asked for: a refusal, too little memory, or a cancellation. */
    public static boolean isUnexpected(Throwable failure) {
        return causes(failure).stream()
                .noneMatch(cause -> cause instanceof Refusal
                        || cause instanceof OutOfMemoryError
                        || cause instanceof CancellationException);
    }

    private static List<Throwable> causes(Throwable failure) {
        return Causes.of(failure).limit(MOST_CAUSES).toList();
    }

    /** Line numbers and the JDK's frames are left out, as they change from one version to the next. */
    private static String code(Throwable root) {
        String place = Arrays.stream(root.getStackTrace())
                .filter(frame -> frame.getClassName().startsWith("org.liftplan."))
                .limit(OWN_FRAMES_IN_CODE)
                .map(frame -> frame.getClassName() + "." + frame.getMethodName().replaceAll("\\$\\d+", ""))
                .collect(Collectors.joining());
        return String.format(Locale.ROOT, "LP-%06X", (root.getClass().getName() + place).hashCode() & 0xFFFFFF);
    }

    private static String trace(Throwable cause) {
        return Arrays.stream(cause.getStackTrace())
                .limit(MOST_FRAMES)
                .map(frame -> "    at " + frame.getClassName() + "." + frame.getMethodName() + ":"
                        + frame.getLineNumber() + "\n")
                .collect(Collectors.joining("", cause.getClass().getName() + "\n", ""));
    }
}
