package org.liftplan.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.task.Refusal;

/** Says in one line what a Linux system lacks for a window, where JavaFX would print a page of stack traces. */
public final class Desktop {
    private static final List<Library> TEXT =
            List.of(new Library("libpangoft2-1.0.so.0", "Pango", "libpangoft2-1.0-0", "pango"));
    private static final List<Library> WINDOWS = List.of(
            new Library("libgtk-3.so.0", "GTK 3", "libgtk-3-0", "gtk3"),
            new Library("libXtst.so.6", "libXtst", "libxtst6", "libXtst"));
    private static final Library FONT = new Library("", "a font", "fonts-dejavu-core", "dejavu-sans-fonts");

    private record Library(String file, String name, String debianPackage, String fedoraPackage) {}

    /**
     * What the system has.
     *
     * @param libraries text that names every shared library; null where that cannot be told
     */
    record Found(boolean display, @Nullable String libraries, boolean font) {}

    private Desktop() {}

    static void requireWindowSupport() {
        require(true);
    }

    /** Drawing into memory, as the tests do, needs no display and no GTK. */
    public static void requireTextSupport() {
        require(false);
    }

    static Optional<String> lack(Found found, boolean window) {
        if (window && !found.display()) {
            return Optional.of(
                    "There is no display for the window. Run Liftplan on a desktop or over ssh -X, or use its commands: liftplan --help");
        }
        String libraries = found.libraries();
        List<Library> missing = Stream.concat(window ? WINDOWS.stream() : Stream.empty(), TEXT.stream())
                .filter(library -> libraries != null && !libraries.contains(library.file()))
                .collect(Collectors.toCollection(ArrayList::new));
        if (!found.font()) {
            missing.add(FONT);
        }
        return missing.isEmpty()
                ? Optional.empty()
                : Optional.of("The window needs " + join(missing, Library::name, ", ")
                        + ". Debian, Ubuntu: sudo apt install " + join(missing, Library::debianPackage, " ")
                        + " (Fedora: sudo dnf install " + join(missing, Library::fedoraPackage, " ") + ")");
    }

    private static void require(boolean window) {
        if (System.getProperty("os.name", "").equals("Linux")) {
            String libraries = output("/sbin/ldconfig", "-p")
                    .map(cache -> cache + librariesOnPath())
                    .orElse(null);
            boolean font = output("fc-list")
                    .map(fonts -> !fonts.isBlank())
                    .orElseGet(() -> Files.isDirectory(Path.of("/usr/share/fonts")));
            boolean display =
                    !Objects.requireNonNullElse(System.getenv("DISPLAY"), "").isEmpty();
            lack(new Found(display, libraries, font), window).ifPresent(lack -> {
                throw new Refusal(lack);
            });
        }
    }

    private static String librariesOnPath() {
        return Arrays.stream(Objects.requireNonNullElse(System.getenv("LD_LIBRARY_PATH"), "")
                        .split(":", -1))
                .map(folder -> Arrays.toString(new File(folder).list()))
                .collect(Collectors.joining());
    }

    private static Optional<String> output(String... command) {
        try {
            Process process = new ProcessBuilder(command)
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            String text = new String(process.getInputStream().readAllBytes(), UTF_8);
            return process.onExit().join().exitValue() == 0 ? Optional.of(text) : Optional.empty();
        } catch (IOException notInstalled) {
            return Optional.empty();
        }
    }

    private static String join(List<Library> libraries, Function<Library, String> part, String separator) {
        return libraries.stream().map(part).collect(Collectors.joining(separator));
    }
}
