package org.liftplan.core.task;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;

/** Work that cannot be done as asked. The message is for the user, and names the cause and the remedy. */
public class Refusal extends RuntimeException {

    public Refusal(String message) {
        super(message);
    }

    public Refusal(String message, Throwable cause) {
        super(message, cause);
    }

    /** A file that could not be used, where {@code verb} is such as "read". */
    public static Refusal of(String verb, Object file, IOException cause) {
        return new Refusal("Cannot " + verb + " " + file + ": " + why(cause), cause);
    }

    /** What to tell the user of any failure. Never a stack trace. */
    public static String explain(Throwable failure) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof OutOfMemoryError) {
                return "There is not enough memory for this. What was stored before is safe. Give Liftplan more, such as with JAVA_TOOL_OPTIONS=-Xmx4g.";
            }
            if (cause instanceof Refusal) {
                return String.valueOf(cause.getMessage());
            }
        }
        return "Something unexpected went wrong, which is a fault in Liftplan: " + failure;
    }

    private static String why(IOException cause) {
        if (cause instanceof NoSuchFileException) {
            return "there is no such file or folder. Check the path.";
        }
        if (cause instanceof AccessDeniedException) {
            return "permission is denied. Choose another place, or change its permissions.";
        }
        if (cause instanceof FileAlreadyExistsException) {
            return "a file is in the way. Choose another path.";
        }
        if (Causes.isDiskFull(cause)) {
            return "the disk is full. Make room, or choose another place.";
        }
        String reason = cause instanceof FileSystemException system ? system.getReason() : cause.getMessage();
        return Objects.requireNonNullElse(reason, cause.getClass().getSimpleName())
                .replaceFirst("\\.?$", ".");
    }
}
